"""Files that other people write or read."""
