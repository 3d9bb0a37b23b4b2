"""A game as loaded: tables, templates and components. Nothing here reads a file or draws."""
