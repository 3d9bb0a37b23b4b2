"""A row and a template to a Frame."""
