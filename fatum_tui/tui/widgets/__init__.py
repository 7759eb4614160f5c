"""The few widgets that every screen is made of. They draw lines, and are updated in place."""
