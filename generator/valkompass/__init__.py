"""Put language models through a voting compass, and publish the result."""
