"""Frames to sheets of paper. Nothing here knows what a game is."""
