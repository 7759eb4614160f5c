"""Read a gamebook in plain text: numbered sections that say "turn to 45"."""
