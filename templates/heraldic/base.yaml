# The heraldic look: vellum, gold leaf and bright tinctures. A template that extends this one sets `hue`.
# Its pictures are in the game's art/ and icons/ folders.
background: "#fbf3df"
values:
  hue: "{game.colour}"
  gold: "#c8962b"
  leaf: "linear(150, #fdeaa4, #f2c14e 55%, #dba22c)"
  ink: "#33261a"
  faint: "#6f5d44"
  ribbon: M0 0H100L96 5L100 10H0L4 5Z
  shield: M0 0H100V48C100 84 78 106 50 118C22 106 0 84 0 48Z
low_ink:
  values: {leaf: white}
