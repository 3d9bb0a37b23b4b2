"""Markup, shaping, wrapping and fitting. Text is broken into lines here, once, for every writer."""
