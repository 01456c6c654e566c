"""Ways to narrow a gap. Each wraps a Model and is a Model."""
