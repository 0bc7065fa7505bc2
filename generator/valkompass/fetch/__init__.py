"""Asking endpoints for the replies that are missing."""
