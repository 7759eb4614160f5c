"""Static checks on a built adventure: scope errors and warnings."""
