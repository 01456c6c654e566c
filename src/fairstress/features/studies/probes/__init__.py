"""Can the side that a model chooses in a tie be read from its activations, or from words?"""
