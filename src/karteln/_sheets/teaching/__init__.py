"""What a teacher needs: lessons, worksheets and the seating of a class."""

from karteln._sheets.teaching.worksheets import SHEETS

__all__ = ["SHEETS"]
