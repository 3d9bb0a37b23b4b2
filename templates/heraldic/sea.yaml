# The sea around the assembled map, with a cartouche, a compass rose and a gilded border.
extends: heraldic/base
background: "#cfe8f2"
elements:
  chart:
    size: [100%, 372mm]
    clip: yes
    low_ink: same
    group:
      rhumbs: {repeat: 16, turn: 11.25, shape: line, points: [[50%, -30%], [50%, 130%]], stroke: "#a5cde0", stroke_width: 0.3mm, low_ink: none}
      cartouche:
        at: [9mm, 9mm]
        size: [66mm, 38mm]
        fill: "#fffcf3"
        stroke: "{gold}"
        stroke_width: 1mm
        radius: 2mm
        padding: 3mm
        gap: 1mm
        valign: middle
        low_ink: {stroke_width: 0.4mm}
        stack:
          above: {image: vine, size: [100%, 5mm], low_ink: none}
          title: {text: "{title}", font: title, weight: 800, font_size: 25pt, shrink_to: 14pt, wrap: no, align: centre, colour: "{hue}", low_ink: same}
          game: {text: "An atlas for {game.title}", italic: yes, font_size: 12pt, align: centre, colour: "{ink}"}
          below: {image: vine, size: [100%, 5mm], low_ink: none}
      compass: {image: compass-rose, at: [100% - 66mm, 12mm], size: 54mm}
      serpent: {image: serpent, at: [12mm, 336mm], size: [52mm, 26mm]}
      ship: {image: ship, at: [100% - 66mm, 318mm], size: [48mm, 40mm]}
      boat: {image: ship, at: [182mm, 10mm], size: [22mm, 18.3mm]}
      west: {image: waves, repeat: 2, step: [12mm, 22mm], at: [18mm, 68mm], size: [22mm, 7mm]}
      south_west: {image: waves, repeat: 2, step: [8mm, 34mm], at: [14mm, 262mm], size: [22mm, 7mm]}
      east: {image: waves, repeat: 2, step: [8mm, 30mm], at: [100% - 42mm, 82mm], size: [22mm, 7mm]}
      south_east: {image: waves, repeat: 2, step: [-14mm, 20mm], at: [100% - 40mm, 274mm], size: [22mm, 7mm]}
      north: {image: waves, at: [226mm, 14mm], size: [22mm, 7mm]}
      south: {image: waves, at: [150mm, 354mm], size: [22mm, 7mm]}
  border: {shape: rect, inset: 1mm, stroke: "{hue}", stroke_width: 2mm, low_ink: none}
  gilt: {shape: rect, inset: 2.3mm, stroke: "#f2c14e", stroke_width: 0.8mm, low_ink: {stroke: "{gold}", stroke_width: 0.4mm}}
