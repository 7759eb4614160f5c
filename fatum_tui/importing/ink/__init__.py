"""Read ink, inkle's language, into the intermediate form. `reader.read_story` lists the passes."""
