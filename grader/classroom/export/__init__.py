"""From the marks to what goes back: the LMS's gradebook, filled in, and feedback pages."""
