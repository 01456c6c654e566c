"""Models behind an API. `openai`, `azure` and `anthropic` each have a `load(name, options)`."""
