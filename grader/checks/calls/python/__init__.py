"""Calls into Python."""
