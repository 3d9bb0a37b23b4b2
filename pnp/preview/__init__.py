"""A live page in the browser."""
