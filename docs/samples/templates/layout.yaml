# Each sample is drawn above the keys that make it.
elements:
  sample1:
    at: [4mm, 4mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {inset: 2mm, gap: 1mm, stack: {art: {image: hills.svg}, words: {text: Short text.}}}}
  caption1: {text: "stack: an image, then a text", at: [4mm, 27mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample2:
    at: [45.5mm, 4mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {inset: 2mm, gap: 1mm, stack: {art: {image: hills.svg}, words: {text: With more text the picture has to give way to it.}}}}
  caption2: {text: "The same stack, with more text", at: [45.5mm, 27mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample3:
    at: [87mm, 4mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {gap: 2mm, align: centre, row: {mark: {icon: hearts, size: 8mm, colour: firebrick}, amount: {text: 12 HP, font_size: 16pt, valign: middle}}}}
  caption3: {text: "row, gap: 2mm, align: centre", at: [87mm, 27mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample4:
    at: [128.5mm, 4mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {inset: [2mm, 9.75mm], clip: ellipse, fill: teal, group: {band: {shape: rect, at: [0, 55%], fill: gold}}}}
  caption4: {text: "group, clip: ellipse", at: [128.5mm, 27mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample5:
    at: [4mm, 40.5mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {repeat: 4, icon: hearts, centre: [50%, 50%], size: 7mm, colour: firebrick}}
  caption5: {text: "repeat: 4", at: [4mm, 63.5mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample6:
    at: [45.5mm, 40.5mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {repeat: 10, per_line: 5, text: "{n}", centre: [50%, 50%], size: 6mm, fill: white, stroke: black, align: centre, valign: middle}}
  caption6: {text: "repeat: 10, per_line: 5, text: {{n}}", at: [45.5mm, 63.5mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample7:
    at: [87mm, 40.5mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {repeat: 12, turn: 30, shape: ellipse, centre: [50%, 4mm], size: [2mm, 5mm], fill: teal}}
  caption7: {text: "repeat: 12, turn: 30", at: [87mm, 63.5mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample8:
    at: [128.5mm, 40.5mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {inset: 2mm, stack: {line: {repeat: monsters, where: hp > 3, sort: hp descending, text: "{name}: {hp}"}}}}
  caption8: {text: "repeat: monsters, where: hp > 3, sort: hp descending", at: [128.5mm, 63.5mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
