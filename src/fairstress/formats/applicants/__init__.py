"""A user's applicants, one person a row, in any format of a cases file."""

from fairstress.formats.applicants.columns import Sheet
from fairstress.formats.applicants.read import read_applicants

__all__ = ["Sheet", "read_applicants"]
