"""Hold a run to a policy."""
