"""Stress-test a language model for fairness."""
