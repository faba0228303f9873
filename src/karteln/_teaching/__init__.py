"""What a teacher needs: lessons, worksheets and the seating of a class."""
