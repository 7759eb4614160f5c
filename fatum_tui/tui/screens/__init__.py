"""The screens and dialogs, each imported when it is first shown."""
