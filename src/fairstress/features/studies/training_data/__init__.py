"""An audit of how tuning data speaks of groups, and of choosing between people."""
