"""What an author edits: typed, validated content."""
