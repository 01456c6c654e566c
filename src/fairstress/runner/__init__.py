"""The one loop that asks a model: conversations, limits, the budget and batch jobs."""
