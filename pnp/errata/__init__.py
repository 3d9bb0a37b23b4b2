"""Releases, and what must be reprinted since one."""
