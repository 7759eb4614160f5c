"""The dialogs that open over the page."""
