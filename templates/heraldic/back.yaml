# The back of every card: a hanging banner on a field of lozenges, inside a wide plain border.
extends: heraldic/base
elements:
  field:
    inset: 6mm
    radius: 1.5mm
    clip: yes
    fill: "#f7e6b4"
    stroke: "{gold}"
    stroke_width: 0.6mm
    low_ink: {fill: none}
    group:
      lozenges:
        repeat: 36
        per_line: 6
        spacing: 0mm
        at: [0, 0]
        size: [8.49mm, 12.66mm]
        shape: polygon
        points: [[50%, 0], [100%, 50%], [50%, 100%], [0, 50%]]
        fill: "#fffaea"
        low_ink: none
  banner:
    shape: polygon
    at: [14mm, 14mm]
    size: [35mm, 62mm]
    points: [[0, 0], [100%, 0], [100%, 100%], [50%, 86%], [0, 100%]]
    fill: "linear({lighter(hue, 8)}, {darker(hue, 14)})"
    low_ink: {fill: none, stroke: "{hue}", stroke_width: 0.4mm}
  braid:
    shape: polygon
    at: [15.8mm, 16.4mm]
    size: [31.4mm, 56.6mm]
    points: [[0, 0], [100%, 0], [100%, 100%], [50%, 86.4%], [0, 100%]]
    stroke: "#f2c14e"
    stroke_width: 0.4mm
    low_ink: none
  pole: {shape: rect, at: [10.5mm, 12.6mm], size: [42mm, 2mm], radius: 1mm, fill: "{leaf}", stroke: "{ink}", stroke_width: 0.25mm, low_ink: same}
  emblem: {icon: "{game.icon}", centre: [50%, 32mm], size: 23mm, colour: "{leaf}", low_ink: {colour: "{hue}", size: 18mm}}
  title:
    text: "{game.title}"
    at: [18mm, 46mm]
    size: [27mm, 15mm]
    font: title
    weight: 800
    caps: yes
    font_size: 17pt
    line_height: 1
    align: centre
    valign: middle
    colour: "#fffaf0"
    low_ink: {colour: "{hue}"}
