"""Set runs side by side."""
