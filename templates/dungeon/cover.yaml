# The rulebook's cover: three pieces in a torchlit archway.
extends: dungeon/base
background: "#1c1815"
elements:
  stonework:
    clip: yes
    low_ink: none
    group:
      wall: {icon: masonry, centre: [50%, 50%], size: "{330 * scale}mm", colour: "#3d3731"}
  arch: &arch
    shape: path
    path: M0,100 L0,34 C0,15 22,0 50,0 C78,0 100,15 100,34 L100,100
    at: [13%, 8%]
    size: [74%, 72%]
    fill: "radial(#c9772a, #6b2f14 55%, #24130c)"
    stroke: "#14110f"
    stroke_width: "{15 * scale}mm"
    low_ink: {fill: none, stroke: none}
  stones:
    <<: *arch
    fill: none
    stroke: "#9c917c"
    stroke_width: "{12.5 * scale}mm"
    dash: ["{19 * scale}mm", "{1.3 * scale}mm"]
    low_ink: {stroke: "#e6dcc6"}
  emblem: {icon: crossed-swords, centre: [50%, 17%], size: [12%, 7%], colour: "{brass}", low_ink: same}
  title:
    text: "{game.title}"
    at: [21%, 22%]
    size: [58%, 21%]
    font: title
    weight: 800
    font_size: "{54 * scale}pt"
    shrink_to: 12pt
    line_height: 1
    align: centre
    valign: middle
    colour: "{ivory}"
    shadow: "#14110f"
    shadow_offset: 0.8mm
    low_ink: {shadow: none}
  left: &piece {piece: "{piece_2}", centre: [29%, 63%], size: [28%, 28%], rotate: -9, shadow: "#00000070", shadow_offset: 1.5mm}
  right: {<<: *piece, piece: "{piece_3}", centre: [71%, 63%], rotate: 9}
  middle: {<<: *piece, piece: "{piece_1}", centre: [50%, 61%], size: [31%, 31%], rotate: 0}
  scroll:
    at: [7%, 80%]
    size: [86%, 15%]
    radius: 2mm
    fill: "{parchment}"
    stroke: "{brass}"
    stroke_width: 1mm
    padding: [2mm, 6mm]
    gap: "{2 * scale}mm"
    valign: middle
    colour: "{ink}"
    shrink_to: 6pt
    low_ink: same
    stack:
      rules: {text: "Rules · version {game.version}", font: title, weight: 800, font_size: "{18 * scale}pt", align: centre}
      subtitle: {text: "{game.subtitle}", font_size: "{15 * scale}pt", align: centre}
      credit: {text: "{game.credit}", font_size: "{10 * scale}pt", align: centre, balance: yes}
