"""Describe, check and validate a bank."""
