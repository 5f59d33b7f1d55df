"""The pages that an instructor reads."""
