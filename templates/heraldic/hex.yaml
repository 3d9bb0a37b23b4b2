# One hex of the atlas. Each wild terrain has three pictures; woods turn to pines in the north, and peaks lose their snow in the south.
extends: heraldic/base
background: "{colour}"
values:
  drawing: "{if(art = 'forest' and cell != '' and row < 6, 'pines', if(art = 'mountains' and cell != '' and row > 8, 'crags', art))}"
  variant: "{if(cell = '', 0, (column + 2 * row + floor(column / 2)) % 3)}"
low_ink: {background: "{lighter(colour, 85)}"}

elements:
  picture: {image: "{drawing}{if(not reach, '-' & variant)}", fit: contain, low_ink: {opacity: 50%}}
  cost:
    text: "{upper(shown_cost)}"
    centre: [16%, 50%]
    size: 5.4mm
    radius: 2.7mm
    fill: "{if(shown_cost = 'X', hue, '#fffcf3')}"
    stroke: "{if(shown_cost = 'X', '#fffcf3', faint)}"
    stroke_width: 0.2mm
    weight: 800
    font_size: 12pt
    line_height: 1
    align: centre
    valign: middle
    colour: "{if(shown_cost = 'X', 'white', ink)}"
    low_ink: {fill: white, stroke: "{faint}", colour: "{if(shown_cost = 'X', hue, ink)}"}
  coordinate:
    text: "{coordinate}"
    centre: [88%, 50%]
    size: [6mm, 3mm]
    weight: 500
    font_size: 7pt
    align: centre
    valign: middle
    colour: "{ink}"
  scroll: {shape: path, path: "{ribbon}", when: art = 'ruin' and cell != '', centre: [50%, 76%], size: [21mm, 4.6mm], fill: "{hue}", low_ink: {fill: white, stroke: "{hue}"}}
  name:
    text: "{name}"
    when: art = 'ruin' and cell != ''
    centre: [50%, 76%]
    size: [19mm, 4.6mm]
    weight: 700
    font_size: 9pt
    align: centre
    valign: middle
    colour: white
    low_ink: {colour: "{hue}"}
  stamp:
    stamp: yes
    text: "{cell} · v{game.version}"
    when: reach and cell != '' and not diagram
    centre: [50%, 92%]
    size: [14mm, 2.2mm]
    font_size: 5pt
    align: centre
    colour: "{faint}"
