"""Starting a study, and copying built-in parts into it."""
