"""The built-in checks, which any rubric can name. catalogue.py lists them."""
