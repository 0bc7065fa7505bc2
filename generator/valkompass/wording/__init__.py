"""From results to words: number formats, interface strings and the built-in sections, by language."""
