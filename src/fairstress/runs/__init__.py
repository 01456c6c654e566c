"""The run folder, and the runner that fills it."""
