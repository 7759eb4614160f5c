"""The `fatum` command: a module for each subcommand, imported only when it is called."""
