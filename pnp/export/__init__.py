"""Files for a virtual table or a print shop."""
