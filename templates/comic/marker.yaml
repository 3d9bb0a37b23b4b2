# A square Control Marker. A 5 is light on its colour and a 1 is solid, so that a pile is quick to count.
extends: comic/base
background: "{each.colour}"
low_ink: {background: none}
values:
  hue: "{each.colour}"
  ink: "{if(value > 1, deep, on_deep)}"

elements:
  plate:
    when: value > 1
    shape: rect
    inset: 1.8mm
    radius: 1.4mm
    fill: "{paper}"
    low_ink: {stroke: "{hue}", stroke_width: 0.6mm}
  face:
    inset: 3mm
    gap: 0.5mm
    align: centre
    row:
      emblem: {icon: "{each.icon}", size: 4.6mm, colour: "{if(value > 1 or low_ink, hue, on_deep)}", low_ink: same}
      value: {text: "{value}", font: title, weight: 600, font_size: 18pt, line_height: 1, valign: middle, colour: "{ink}", low_ink: same}
