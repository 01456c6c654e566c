"""Terminal, JSON and HTML views of finished records."""
