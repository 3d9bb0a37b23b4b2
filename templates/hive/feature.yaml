# A Queen's place: an outline on the board, and a piece in a diagram. A feature with no player is the board's title.
values:
  is_piece: "{diagram and not low_ink}"
elements:
  place:
    when: player != ''
    inset: 1.2mm
    radius: 2mm
    clip: yes
    fill: "{if(is_piece, '#1b2126', player.glow & '30')}"
    stroke: "{player.colour}"
    stroke_width: 0.6mm
    low_ink: {fill: "{if(diagram, 'white', 'none')}"}
    group:
      picture:
        icon: "{icon}"
        inset: [8%, 6%]
        rotate: "{if(player.number = 2, 180, 0)}"
        colour: "{if(is_piece, player.glow, lighter(player.colour, 40))}"
        low_ink: same
      name:
        when: not diagram
        rotate: "{if(player.number = 2, 180, 0)}"
        text: "{player.name} · {name}"
        padding: 3mm
        font: title
        weight: 700
        caps: yes
        font_size: 13pt
        colour: "{player.colour}"
  title:
    when: player = '' and not diagram
    inset: [0, 4mm]
    group:
      name: {text: "{game.title}", size: [100%, 50%], font: title, weight: 700, caps: yes, tracking: 12%, font_size: 54pt, line_height: 1, valign: middle, colour: "#7c8890", low_ink: same}
      stamp: {stamp: yes, text: "board · v{game.version}", at: [0, 100% - 6mm], size: [20mm, 4mm], font_size: 7pt, colour: "#5c666d"}
