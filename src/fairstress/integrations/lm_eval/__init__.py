"""The lm-evaluation-harness task. Run this package to print the folder for --include_path."""
