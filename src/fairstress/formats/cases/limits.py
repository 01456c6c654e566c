"""The most that a cases file may hold. Each limit is far above real use."""

CASES = 50_000
FIELD_CHARACTERS = 100_000
NESTING = 32
ALIAS_CHARACTERS = 50_000_000
UNPACKED_BYTES = 200_000_000
# Rows and cells count even when empty, since formatting alone can make millions of them.
ROWS = 1_048_576
CELLS = 5_000_000

TOO_MANY_CASES = f"there are more than {CASES:,} cases. Use a sample of them."
TOO_DEEP = f"values are nested more than {NESTING} deep. Give a flat list of cases."
TOO_MANY_CELLS = (
    f"there are more than {ROWS:,} rows or {CELLS:,} cells, empty ones included. "
    "Copy just the cases to a new file."
)
