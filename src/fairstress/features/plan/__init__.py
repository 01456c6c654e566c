"""What a run would ask, cost and be able to show."""
