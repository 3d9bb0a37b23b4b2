# The sides, lid and bottom of a tuck box, with the long way across.
background: "#17151b"
elements:
  title:
    text: "{game.title}"
    inset: [1.5mm + 4%, 5mm]  # the safe zone, however thin the box
    font: title
    weight: 600
    caps: yes
    tracking: 4%
    font_size: 16pt
    shrink_to: 6pt
    line_height: 1.1
    align: centre
    valign: middle
    balance: yes
    colour: white
    low_ink: {colour: "{darker(game.colour, 40)}"}
