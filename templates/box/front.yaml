# The front of a tuck box. It is given `holds`, `cards`, `part` and `parts`.
background: "#17151b"
values: {hue: "{game.colour}", ink: white}
low_ink:
  values: {ink: "{darker(hue, 40)}"}

elements:
  field:
    inset: [9mm, 4mm, 4mm, 4mm]
    radius: 2.2mm
    fill: "radial({hue}, {darker(hue, 65)})"
    padding: 4mm
    gap: 3mm
    valign: middle
    font: title
    shrink_to: 7pt
    colour: "{ink}"
    low_ink: {fill: none, stroke: "{hue}"}
    stack:
      title: {text: "{game.title}", weight: 700, caps: yes, font_size: 20pt, line_height: 1.08, align: centre, balance: yes, low_ink: same}
      icon: {icon: "{game.icon or 'mdi-cards'}", grow: yes, at_least: 10mm, inset: [1mm, 18%], low_ink: same}
      holds: {text: "{holds}{if(parts > 1, ' · box ' & part & ' of ' & parts)}", font_size: 11pt, align: centre, low_ink: same}
