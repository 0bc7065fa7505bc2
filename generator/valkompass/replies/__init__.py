"""Stored replies, and the answers that are read from them."""
