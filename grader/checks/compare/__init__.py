"""Compares a submission with the reference program. checks.py is the way in."""
