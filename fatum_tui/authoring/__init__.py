"""An author's tools: starting an adventure, and play-testing one."""
