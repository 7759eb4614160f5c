"""Starts new adventures and play-tests them: the author's tools, apart from any front end."""
