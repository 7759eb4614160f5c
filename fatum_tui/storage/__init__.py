"""Store saves, the player's record and settings on the disk, and find adventures."""
