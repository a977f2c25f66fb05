"""Rule files: finding, loading and checking them, and the words that come from them."""
