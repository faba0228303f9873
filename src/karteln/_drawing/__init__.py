"""The card art and pictures of the table, as SVG."""
