"""What is shown of a deal: frames as plain data, and the packs' art and pictures as SVG."""
