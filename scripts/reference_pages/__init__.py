"""The readers of the three interfaces, and the writer of their pages, for scripts/reference."""
