"""Shows a reference behind the ordinary habits of correct programs, to test a rubric's fairness."""
