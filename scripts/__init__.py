"""Local models and their servers. Run from the project's root; the package never imports these."""
