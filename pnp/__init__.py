"""Print-and-play board games from spreadsheets."""
