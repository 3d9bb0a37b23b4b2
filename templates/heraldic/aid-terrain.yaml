# The back of a player aid: the terrain key.
extends: heraldic/aid-frame
values: {heading: Terrain key}
elements:
  hexes:
    repeat: terrain
    per_line: 4
    spacing: 0.4mm
    at: [6.4mm, 15.6mm]
    size: [20mm, 20.4mm]
    group:
      ground:
        shape: polygon
        at: [1mm, 0]
        size: [18mm, 15.6mm]
        points: [[25%, 0], [75%, 0], [100%, 50%], [75%, 100%], [25%, 100%], [0, 50%]]
        fill: "{colour}"
        stroke: "{faint}"
        stroke_width: 0.2mm
        low_ink: {fill: "{lighter(colour, 85)}"}
      picture: {image: "{art}{if(not reach, '-0')}", at: [1mm, 0], size: [18mm, 15.6mm], low_ink: {opacity: 50%}}
      cost:
        text: "{cost}"
        centre: [3.2mm, 50% - 2.4mm]
        size: 5.4mm
        radius: 2.7mm
        fill: "{if(cost = 'X', game.colour, 'white')}"
        stroke: "{faint}"
        stroke_width: 0.2mm
        weight: 800
        font_size: 12pt
        line_height: 1
        align: centre
        valign: middle
        colour: "{if(cost = 'X', 'white', ink)}"
        low_ink: {fill: white, colour: "{ink}"}
      name: {text: "{name}", at: [0, 15.7mm], size: [100%, 4mm], weight: 700, font_size: 9pt, align: centre, colour: "{ink}"}
  note:
    text: "MP to enter.\n**X** is impassable.\n*Sample costs.*"
    at: [67mm, 57mm]
    size: [21mm, 19mm]
    font_size: 8.5pt
    shrink_to: 8pt
    align: centre
    valign: middle
    colour: "{ink}"
