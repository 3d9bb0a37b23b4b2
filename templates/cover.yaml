# A rulebook's cover. It is given `piece_1` to `piece_3`, and `scale`, which is 1 on A4.
background: "radial({lighter(game.colour, 12)}, {darker(game.colour, 45)} 55%, {darker(game.colour, 78)})"
values: {ink: white, shade: "#00000070"}
low_ink:
  values: {ink: "{darker(game.colour, 35)}", shade: none}

elements:
  rays:
    repeat: 24
    turn: 15
    shape: polygon
    points: [[50%, 50%], [50% - 20mm, 50% - 300mm], [50% + 20mm, 50% - 300mm]]
    fill: "#ffffff10"
    low_ink: none
  border: {shape: rect, inset: 5mm, radius: 2mm, stroke: "#ffffff70", stroke_width: 0.5mm, low_ink: {stroke: "{ink}"}}
  heading:
    at: [9%, 6%]
    size: [82%, 27%]
    gap: 3mm
    valign: middle
    colour: "{ink}"
    shrink_to: 8pt
    stack:
      title:
        text: "{game.title}"
        font: title
        weight: 700
        caps: yes
        font_size: "{54 * scale}pt"
        line_height: 1.08
        align: centre
        balance: yes
        shadow: "{shade}"
        shadow_offset: 0.9mm
        low_ink: same
      subtitle: {text: "{game.subtitle}", font_size: "{16 * scale}pt", align: centre, balance: yes, low_ink: same}
  emblem: {icon: "{game.icon}", when: piece_1 = '', centre: [50%, 55%], size: [50%, 36%], colour: "{ink}", low_ink: same}
  left: {piece: "{piece_2}", centre: [27%, 58%], size: [33%, 33%], rotate: -11, shadow: "{shade}", shadow_offset: 1.5mm}
  right: {piece: "{piece_3}", centre: [73%, 58%], size: [33%, 33%], rotate: 11, shadow: "{shade}", shadow_offset: 1.5mm}
  middle: {piece: "{piece_1}", centre: [50%, 55%], size: [36%, 36%], shadow: "{shade}", shadow_offset: 1.5mm}
  foot:
    at: [12%, 80%]
    size: [76%, 15%]
    gap: 2mm
    valign: middle
    colour: "{ink}"
    shrink_to: 6pt
    stack:
      rules:
        text: "Rules{if(game.version != '', ' · version ' & game.version)}"
        font: title
        caps: yes
        tracking: 8%
        font_size: "{17 * scale}pt"
        align: centre
        low_ink: same
      credit: {text: "{game.credit or game.author}", font_size: "{10 * scale}pt", align: centre, balance: yes, low_ink: same}
