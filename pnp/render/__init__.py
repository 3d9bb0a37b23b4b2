"""Frames to PDF, SVG and PNG. The writers make no decisions of layout, so they cannot differ."""
