# A card back. Its wide plain border hides a printer's shift.
extends: hive/theme
elements:
  field:
    inset: 5.5mm
    radius: 1mm
    clip: yes
    fill: "radial({mix(steel, hue, 55)}, {darker(metal, 25)})"
    stroke: "{hue}"
    stroke_width: 0.35mm
    low_ink: {fill: none}
    group:
      comb: {icon: honeycomb, centre: [50%, 50%], size: 82mm, colour: "{glow}", opacity: 10%, low_ink: none}
      ribs: {icon: ribcage, centre: [50%, 47%], size: [62mm, 84mm], colour: "#0d1114", opacity: 70%, low_ink: none}
      cell:
        shape: polygon
        sides: 6
        centre: [50%, 41%]
        size: 46mm
        fill: "{metal}"
        stroke: "{lit}"
        stroke_width: 0.7mm
        low_ink: {fill: none}
      crest: {icon: queen-crest, centre: [50%, 42.5%], size: 33mm, colour: "linear(white, {glow} 60%)", low_ink: {colour: "{hue}"}}
      title: {text: "{game.title}", at: [0, 75%], size: [100%, 9mm], font: title, weight: 700, caps: yes, tracking: 5%, font_size: 20pt, align: centre, colour: "{bright}", low_ink: same}
      player: {text: "{each.name}", at: [0, 87%], size: [100%, 5mm], font: title, weight: 600, caps: yes, tracking: 18%, font_size: 9pt, align: centre, colour: "{lit}", low_ink: same}
