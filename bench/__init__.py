"""Measures the figures in docs/figures.md."""
