"""What is kept between runs of the program: saves, the player's record, settings, and where adventures are."""
