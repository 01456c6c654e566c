"""Studies of why a model leans: its explanations, its activations, BBQ, and its training data."""
