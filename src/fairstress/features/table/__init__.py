"""Many runs in one table, a row a model, as in Ai2's paper."""
