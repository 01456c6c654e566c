"""FairStress as a task in other harnesses. Each module needs its harness, and no other."""
