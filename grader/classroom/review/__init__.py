"""The pages on which a person settles what the grader could not."""
