"""Turns what a program showed into facts."""
