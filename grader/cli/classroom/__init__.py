"""The commands for a class. The `_steps` modules are imported only when their command runs."""
