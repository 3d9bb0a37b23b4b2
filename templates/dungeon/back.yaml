# A brass seal on a stone wall. The wide plain border hides a printer's shift.
extends: dungeon/base
values: {hue: "#7d2226", picture: monster-skull, word: Monster, seal: 34, word_size: 17, note: ""}

elements:
  field:
    inset: 5.5mm
    radius: 1.2mm
    clip: yes
    fill: "#211d1a"
    low_ink: {fill: none}
    group:
      wall: {icon: masonry, centre: [50%, 50%], size: 100mm, colour: "#4a443d", low_ink: none}
      glow: {shape: rect, fill: "{hue}40", low_ink: none}
      seal:
        shape: polygon
        sides: 24
        inner: 90%
        centre: [50%, 40%]
        size: "{seal * 1.2}mm"
        fill: "{polish}"
        stroke: "#6d4f18"
        stroke_width: 0.25mm
        low_ink: same
      wax:
        shape: ellipse
        centre: [50%, 40%]
        size: "{seal * 0.96}mm"
        fill: "radial({hue}, {darker(hue, 55)})"
        low_ink: {fill: none, stroke: "{brass}"}
      picture: {icon: "{picture}", centre: [50%, 40%], size: "{seal * 0.62}mm", colour: "{ivory}", low_ink: same}
      band:
        at: [0, 73%]
        size: [100%, 18%]
        fill: "#211d1a"
        stroke: "{brass}"
        stroke_width: 0.3mm
        padding: [0, 2mm]
        valign: middle
        colour: "{ivory}"
        low_ink: {fill: none}
        stack:
          word: {text: "{word}", font: title, weight: 700, font_size: "{word_size}pt", align: centre, low_ink: same}
          note: {text: "{note}", font_size: 9pt, align: centre, low_ink: same}
  frame: {shape: rect, inset: 5.5mm, radius: 1.2mm, stroke: "{brass}", stroke_width: 0.5mm, low_ink: same}
