"""Other harnesses' logs, and the facts that we put into them so that they can be scored alone."""
