"""Item response theory: calibrating the bank on many models, and choosing a Core of blocks."""
