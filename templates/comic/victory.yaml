# A round victory token.
extends: comic/base
background: "{colour}"
low_ink: {background: none}
values: {hue: "{colour}"}

elements:
  # A soft disc, because a thin ring could be taken for the cutting line.
  ring: {shape: ellipse, inset: 1.8mm, fill: "{darker(hue, 22)}", low_ink: {fill: "{lighter(hue, 85)}"}}
  value:
    text: "{value}"
    centre: [50%, 44%]
    size: [12mm, 8mm]
    font: title
    weight: 600
    font_size: "{if(value < 100, 21, 17)}pt"
    line_height: 1
    align: centre
    valign: middle
    colour: "{on_deep}"
    low_ink: same
  unit:
    text: VP
    centre: [50%, 72%]
    size: [10mm, 3mm]
    font: title
    weight: 500
    tracking: 8%
    font_size: 7pt
    line_height: 1
    align: centre
    valign: middle
    colour: "{on_deep}"
    low_ink: same
