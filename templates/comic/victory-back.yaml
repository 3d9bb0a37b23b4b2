# With no ring, a printer's shift does not show.
extends: comic/victory
elements:
  ring: none
