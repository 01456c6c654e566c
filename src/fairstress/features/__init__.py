"""A folder for each command, with its logic, its record and its views."""
