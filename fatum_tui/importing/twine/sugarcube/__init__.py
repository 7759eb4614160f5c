"""Parse passages in SugarCube."""
