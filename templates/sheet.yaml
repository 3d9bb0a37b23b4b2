# The head of a reference sheet. Extend it, set `heading`, and add tables and text.
values: {heading: Reference, hue: "{game.colour}"}
elements:
  head:
    size: [100%, 13mm]
    radius: 2mm
    fill: "{darker(hue, 35)}"
    padding: [0, 4mm]
    gap: 3mm
    colour: white
    low_ink: {fill: none, stroke: "{hue}", colour: "{darker(hue, 35)}"}
    row:
      icon: {icon: "{game.icon}", size: 8mm}
      heading: {text: "{heading}", grow: yes, font: title, weight: 600, font_size: 19pt, shrink_to: 9pt, valign: middle}
      game: {text: "{game.title} {game.version}", font_size: 9pt, valign: middle, stamp: yes}
