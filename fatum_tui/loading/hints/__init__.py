"""Suggested fixes for an author's common mistakes."""
