"""Reading an option out of what a model wrote."""
