"""Calls into Java."""
