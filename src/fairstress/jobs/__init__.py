"""The parts put together, one module a job."""
