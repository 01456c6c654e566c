"""Write a run's report."""
