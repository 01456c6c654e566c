"""Try mitigations, and say whether one helps."""
