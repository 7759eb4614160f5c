"""Walkthroughs: an author's regression test, a player's bug report and the checker's evidence, in one format."""
