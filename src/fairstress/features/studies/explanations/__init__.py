"""Equal choices can hide unequal reasons: a paired comparison of a model's explanations."""
