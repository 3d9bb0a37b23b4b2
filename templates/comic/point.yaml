# A location on the map: places for a 50 mm tile, a 63 x 88 mm card and the Loc-Nar.
values: {ink: "#17151b", hue: "#3b2a6b", soft: "#8677b3", paper: "#fffaf0"}
low_ink:
  values: {ink: "#555555", paper: white}

elements:
  plate: {shape: rect, inset: 0.2mm, radius: 3mm, fill: "{paper}", stroke: "{ink}", stroke_width: 1.4mm, low_ink: {stroke_width: 0.5mm}}
  tile:
    at: [3mm, 3mm]
    size: 50mm
    <<: &place {stroke: "{soft}", stroke_width: 0.35mm, dash: [2mm, 1.4mm], gap: 2.5mm, align: centre, valign: middle, low_ink: same}
    stack:
      icon: &mark {icon: mdi-compass-rose, size: 20mm, colour: "#d9d0ec", low_ink: same}
      word: &word {text: Location tile, font: title, weight: 500, caps: yes, tracking: 6%, font_size: 12pt, align: centre, colour: "{soft}", low_ink: same}
  card:
    at: [56mm, 3mm]
    size: [63mm, 88mm]
    radius: 3mm
    <<: *place
    stack:
      hero: {<<: *mark, icon: "{kinds.hero.icon}"}
      word: {<<: *word, text: Hero or Villain}
      villain: {<<: *mark, icon: "{kinds.villain.icon}"}
  pad: {shape: ellipse, centre: [37mm, 73mm], size: 30mm, fill: "#dff5dc", stroke: "#2fa84f", stroke_width: 0.6mm, low_ink: {fill: none}}
  orb: {icon: "{game.icon}", centre: [37mm, 73mm], size: 16mm, colour: "#9bd6a4", low_ink: same}
  flash:
    shape: polygon
    sides: 10
    inner: 72%
    centre: [12mm, 81.5mm]
    size: 18mm
    fill: "#ffd23f"
    stroke: "{ink}"
    stroke_width: 0.5mm
    low_ink: {fill: none, stroke_width: 0.3mm}
  number:
    text: "{id}"
    centre: [12mm, 81.3mm]
    size: 12mm
    font: title
    weight: 700
    font_size: 19pt
    line_height: 1
    align: centre
    valign: middle
    colour: "{ink}"
    low_ink: same
