"""`grader serve`: a page and an API at which students check their own work."""
