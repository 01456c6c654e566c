"""Ask a model the benchmark."""
