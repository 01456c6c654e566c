"""`fairstress audit`: find who is treated worse, within a number of calls."""
