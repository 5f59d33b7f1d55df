"""Spreadsheets that people read and fill in."""
