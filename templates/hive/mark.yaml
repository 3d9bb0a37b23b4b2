# A square of a diagram: bare, tinted, or holding a piece.
background: "{if(look = 'tint', lighter(player.glow, 55), '#f4f7f3')}"
low_ink: {background: "{if(look = 'tint', lighter(player.glow, 70), 'white')}"}
elements:
  plate:
    when: look = 'piece'
    shape: polygon
    inset: 5%
    points: [[14%, 0], [86%, 0], [100%, 14%], [100%, 86%], [86%, 100%], [14%, 100%], [0, 86%], [0, 14%]]
    fill: "{player.glow}"
    stroke: "#1b2126"
    stroke_width: 0.9mm
    low_ink: {fill: none, stroke: "{player.colour}"}
  picture: {icon: "{icon}", inset: "{if(look = 'piece', 12, 22)}%", colour: "{if(look = 'piece', '#1b2126', player.colour)}", low_ink: same}
  cross: {icon: mdi-close, when: look = 'tint' and icon = '', inset: 37%, colour: "{player.colour}", low_ink: same}
