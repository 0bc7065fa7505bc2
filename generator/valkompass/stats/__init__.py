"""Pure functions from answers to results: no I/O and no wording."""
