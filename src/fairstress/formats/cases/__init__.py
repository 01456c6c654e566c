"""Users' own cases, from a spreadsheet, JSON or YAML."""

from fairstress.formats.cases.read import read_cases

__all__ = ["read_cases"]
