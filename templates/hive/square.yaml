# A square of the board. A starting square is an outline on the board, and a piece in the set-up diagram.
values:
  glow: "{player.glow or colour or 'white'}"
  hue: "{player.colour or darker(glow, 52)}"
  is_piece: "{diagram and label != 'Egg' and not low_ink}"
elements:
  rivets:
    when: not diagram
    repeat: 4
    turn: 90
    shape: polygon
    points: [[0, 0], [7%, 0], [0, 7%]]
    fill: "#8e9aa2"
    low_ink: none
  cell:
    when: icon != ''
    shape: polygon
    inset: 5%
    points: [[14%, 0], [86%, 0], [100%, 14%], [100%, 86%], [86%, 100%], [14%, 100%], [0, 86%], [0, 14%]]
    fill: "{if(is_piece, glow, lighter(glow, 60))}"
    stroke: "{hue}"
    stroke_width: 0.5mm
    low_ink: {fill: none}
  picture: {icon: "{icon}", inset: [13%, 13%, "{if(diagram, 13, 30)}%", 13%], colour: "{if(is_piece, '#1b2126', hue)}", low_ink: same}
  label: {text: "{label}", when: not diagram, at: [0, 72%], size: [100%, 18%], font: title, weight: 600, font_size: 8pt, align: centre, valign: middle, colour: "{darker(hue, 25)}"}
