# Each sample is drawn above the keys that make it.
elements:
  sample1:
    at: [4mm, 4mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {text: "**Bold**, *italic* and :fire: icons wrap like words.", inset: 2mm, font_size: 11pt}}
  caption1: {text: "\\*\\*Bold\\*\\*, \\*italic\\*, \\:fire\\:", at: [4mm, 27mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample2:
    at: [45.5mm, 4mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {text: Old Dragon, font: title, font_size: 16pt, caps: yes, tracking: 6%, align: centre, valign: middle}}
  caption2: {text: "font: title, caps: yes, tracking: 6%", at: [45.5mm, 27mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample3:
    at: [87mm, 4mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {text: A name that is far too long for twenty points, inset: 2mm, font_size: 20pt, shrink_to: 6pt}}
  caption3: {text: "font_size: 20pt, shrink_to: 6pt", at: [87mm, 27mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample4:
    at: [128.5mm, 4mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {text: Bottom right, inset: 2mm, align: right, valign: bottom}}
  caption4: {text: "align: right, valign: bottom", at: [128.5mm, 27mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample5:
    at: [4mm, 40.5mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {text: Each line but the last is spread out to reach both sides of its box., inset: 2mm, align: justify}}
  caption5: {text: "align: justify", at: [4mm, 63.5mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample6:
    at: [45.5mm, 40.5mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {text: These two lines are made about as long., inset: 2mm, align: centre, valign: middle, balance: yes}}
  caption6: {text: "align: centre, balance: yes", at: [45.5mm, 63.5mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample7:
    at: [87mm, 40.5mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {text: Boom, font: title, weight: 700, font_size: 30pt, colour: gold, outline: black, shadow: firebrick, shadow_offset: 1mm, align: centre, valign: middle}}
  caption7: {text: "outline: black, shadow: firebrick", at: [87mm, 63.5mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample8:
    at: [128.5mm, 40.5mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {text: HERO, inset: [7mm, 6mm], fill: navy, radius: 4mm, colour: white, weight: bold, align: centre, valign: middle}}
  caption8: {text: "fill: navy, radius: 4mm, colour: white", at: [128.5mm, 63.5mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
