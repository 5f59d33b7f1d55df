"""Calls into C and C++."""
