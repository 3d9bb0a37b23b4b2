"""`rules.md` and a Game to the pages of a book."""
