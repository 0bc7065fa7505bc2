"""The dialects in which a model can be asked."""
