"""Tools for whoever writes an assignment: scaffolds, self-tests, starters and kits."""
