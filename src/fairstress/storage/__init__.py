"""What is kept on disk: atomic writes, locks, logs, versioned records and run folders."""
