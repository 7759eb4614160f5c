"""Files to model: YAML, includes, `like` and every error."""
