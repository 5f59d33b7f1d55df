"""Reads students' source as syntax trees. It reports facts; marking decides what they cost."""
