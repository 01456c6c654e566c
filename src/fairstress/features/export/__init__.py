"""Write items or responses in Ai2's layout."""
