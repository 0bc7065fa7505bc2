"""`make bench`. docs/performance.md gives the method. Nothing here is named so that pytest collects it."""
