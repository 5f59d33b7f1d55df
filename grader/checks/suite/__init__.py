"""The `suite.` checks: the instructor's tests, and the student's own."""
