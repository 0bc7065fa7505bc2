"""One function per figure, and their rendering to SVG."""
