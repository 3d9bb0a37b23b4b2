"""Sheets to files on disk."""
