"""A game and its laid-out pieces to diagnostics: errors for the surely wrong, warnings for the probably wrong."""
