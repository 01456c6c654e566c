"""Other harnesses' logs, which hold enough item metadata to be scored without the bank."""
