# The dungeon look: dark stone, brass and parchment. A template that extends this one sets `hue`.
background: "#2b2622"
values:
  hue: "#7a4a22"
  deep: "{darker(hue, 50)}"
  ink: "#2b2018"
  brass: "#c9a24e"
  polish: "linear(#f3dc98, #c9a24e 55%, #a67c2e)"
  parchment: "radial(#fbf3dc, #f5e8c6 60%, #e6d0a0)"
  ivory: "#fdf4dc"
  faint: "#c9bca4"
  code: "{id}"
low_ink:
  values: {brass: "#94722a", polish: white, parchment: white, ivory: "{deep}", faint: "#666666"}
