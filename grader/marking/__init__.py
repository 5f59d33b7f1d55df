"""Rubrics, checks, and the marks that they give."""
