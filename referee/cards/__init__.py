"""Cards and packs: what they are, how they are typed, and what melds with what."""
