# One space of the map, drawn by its `look`. Spaces to walk on are raised tiles; scenery is dark and flat.
background: "{switch(look, 'scenery', colour, 'wall', darker(colour, 40), '#5a4f44')}"
values:
  is_open: "{cost != 'X'}"
  vary: "{((column or 0) * 7 + (row or 0) * 13 + (column or 0) * (row or 0)) % 5}"
  tile: "{switch(look, 'thing', '#f8edcf', 'floor', darker(colour, vary * 1.5), colour)}"
low_ink: {background: "{if(cost = 'X', lighter(colour, 80), 'white')}"}

elements:
  bricks:
    icon: "{icon}"
    when: look = 'wall'
    centre: [50%, 50%]
    size: 100%
    colour: "{lighter(colour, vary * 1.5)}"
    low_ink: {colour: "{lighter(colour, 88)}"}
  scenery:
    icon: "{icon}"
    when: look = 'scenery'
    centre: ["{44 + vary * 3}%", "{54 - vary * 2}%"]
    size: "{if(symbol = 'sea', 34, 62) + vary * 4}%"
    colour: "{lighter(colour, 11 + vary * 2.5)}"
    low_ink: {colour: "{lighter(colour, 62)}"}
  tile:
    shape: rect
    when: cost != 'X'
    inset: 0.6mm
    radius: 1.6mm
    fill: "radial({lighter(tile, 16)}, {tile} 65%, {darker(tile, 10)})"
    low_ink: {fill: none, stroke: "{darker(colour, 35)}", stroke_width: 0.5mm}
  mark:
    icon: "{icon}"
    when: look = 'floor'
    centre: ["{if(vary % 2 = 0, 24, 76)}%", "{if(vary < 2, 76, 24)}%"]
    size: 22%
    colour: "{darker(colour, 20)}"
    low_ink: same
  trim:
    shape: rect
    when: look in ['place', 'thing']
    inset: 2mm
    radius: 1mm
    stroke: "#c9a24e"
    stroke_width: 0.4mm
    low_ink: same
  picture:
    icon: "{icon}"
    when: look in ['place', 'thing']
    inset: "{if(symbol = 'dark', 32, 20)}%"
    colour: "{if(look = 'thing', colour, if(symbol = 'dark', '#9d92b8', '#fdf4dc'))}"
    low_ink: {colour: "{colour}"}
