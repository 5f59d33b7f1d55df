"""Marks a whole class: from an LMS's download, through a person's review, to its gradebook."""
