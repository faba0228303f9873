"""Things to print, as PDFs."""
