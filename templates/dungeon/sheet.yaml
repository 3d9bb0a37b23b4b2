# The head of a reference page. Set `heading` and `code`.
values: {heading: Reference, code: reference}
elements:
  head:
    size: [100%, 12mm]
    radius: 1.2mm
    fill: "#2b2622"
    stroke: "#c9a24e"
    stroke_width: 0.6mm
    padding: [0, 4mm]
    gap: 3mm
    colour: "#f3dc98"
    low_ink: {fill: none, colour: "#2b2018"}
    row:
      icon: {icon: "{game.icon}", size: 7mm}
      heading: {text: "{heading}", grow: yes, font: title, weight: 700, font_size: 18pt, shrink_to: 9pt, valign: middle}
      stamp: {text: "{code} · v{game.version}", font: figures, font_size: 7pt, valign: middle, stamp: yes}
