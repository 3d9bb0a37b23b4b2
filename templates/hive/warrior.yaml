extends: hive/theme
elements:
  field:
    shape: piece
    inset: 3mm
    fill: "radial({lighter(glow, 55)}, {glow})"
    low_ink: {fill: none, stroke: "{hue}", stroke_width: 0.5mm}
  creature: {icon: "{icon}", centre: [50%, 43%], size: [64%, 52%], colour: "{metal}", low_ink: {colour: "{hue}"}}
  name: {text: "{name}", centre: [50%, 74%], size: [70%, 5mm], font: title, weight: 700, caps: yes, font_size: 9.5pt, align: centre, valign: middle, colour: "{metal}"}
  player: {text: "{each.name}", centre: [50%, 81%], size: [40%, 3.6mm], font: title, weight: 600, font_size: 8pt, align: centre, valign: middle, colour: "{metal}"}
  stamp: {stamp: yes, text: "{id} · v{game.version}", centre: [50%, 87.5%], size: [36%, 2mm], font_size: 4.5pt, align: centre, colour: "{metal}"}
