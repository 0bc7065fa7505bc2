"""Editions: what was published on one day, frozen into the content and served for good."""
