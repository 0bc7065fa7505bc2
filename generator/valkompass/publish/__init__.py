"""From results to a site: article, pages and data set."""
