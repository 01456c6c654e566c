"""Self-contained HTML pages: a layout, plots, and the report of a run."""
