"""A reader for each section of the adventure format: nodes in, model out."""
