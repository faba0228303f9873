"""What `make bench` measures. The figures and their method are in docs/figures.md."""
