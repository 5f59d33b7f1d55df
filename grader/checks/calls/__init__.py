"""`compare.calls` and `compare.objects`: functions and classes, against the reference's."""
