# Covers a space of the map that has been opened, smashed or searched.
extends: dungeon/base
background: "#f0e3c0"
elements:
  frame: {shape: rect, inset: 1.3mm, radius: 1mm, stroke: "{brass}", stroke_width: 0.35mm, low_ink: same}
  picture: {icon: "{icon}", centre: [50%, 8.4mm], size: 10mm, colour: "{covers.colour}", low_ink: same}
  heading: {text: "{name}", at: [1.5mm, 14.4mm], size: [20mm, 4mm], font: title, weight: 800, font_size: 8.5pt, align: centre}
  stamp:
    stamp: yes
    text: "{id} · v{game.version}"
    at: [2mm, 18.8mm]
    size: [19mm, 2mm]
    font: figures
    font_size: 4.5pt
    align: centre
    colour: "#6a5438"
