"""Ai2's layout of items and responses, which is also what FairStress exports."""
