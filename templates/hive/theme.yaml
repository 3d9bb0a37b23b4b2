# The hive look: gunmetal plates, honeycomb and ribs, lit in a player's `glow`.
# `hue` is the same colour, dark enough to read on paper.
background: "#1b2126"
values:
  hue: "{each.colour}"
  glow: "{each.glow}"
  metal: "#1b2126"
  steel: "#39434b"
  paper: "#eef2ea"
  lit: "{glow}"
  bright: "#f2f6ee"
  faint: "#a9b4bb"
low_ink:
  values: {paper: white, lit: "{hue}", bright: "#1b2126", faint: "#5c666d"}
