# Each sample is drawn above the keys that make it.
elements:
  sample1:
    at: [4mm, 4mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {icon: dragon, inset: 2mm, colour: "linear(gold, firebrick)", outline: black}}
  caption1: {text: "icon: dragon, colour: linear(gold, firebrick), outline: black", at: [4mm, 27mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample2:
    at: [45.5mm, 4mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {image: hills.svg, inset: [2mm, 10mm], focus: [80%, 50%]}}
  caption2: {text: "image, fit: cover, focus: [80%, 50%]", at: [45.5mm, 27mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample3:
    at: [87mm, 4mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {image: hills.svg, inset: [2mm, 10mm], fit: contain, stroke: grey}}
  caption3: {text: "image, fit: contain", at: [87mm, 27mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample4:
    at: [128.5mm, 4mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {image: hills.svg, inset: 2mm, clip: ellipse, stroke: black}}
  caption4: {text: "image, clip: ellipse", at: [128.5mm, 27mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample5:
    at: [4mm, 40.5mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {shape: rect, inset: 4mm, radius: 3mm, fill: white, stroke: navy, dash: [2mm, 1mm], rotate: -6}}
  caption5: {text: "shape: rect, radius: 3mm, dash: [2mm, 1mm], rotate: -6", at: [4mm, 63.5mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample6:
    at: [45.5mm, 40.5mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {shape: ellipse, inset: 2mm, fill: "radial(white, teal 70%)"}}
  caption6: {text: "shape: ellipse, fill: radial(white, teal 70%)", at: [45.5mm, 63.5mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample7:
    at: [87mm, 40.5mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {shape: polygon, sides: 7, inner: 55%, centre: [50%, 50%], size: 20mm, fill: gold, stroke: black}}
  caption7: {text: "shape: polygon, sides: 7, inner: 55%", at: [87mm, 63.5mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
  sample8:
    at: [128.5mm, 40.5mm]
    size: [37.5mm, 22mm]
    fill: "#ece9f1"
    radius: 1.5mm
    group: {it: {shape: path, path: M 0 0 H 10 V 6 Q 5 14 0 6 Z, inset: [2mm, 11mm], fill: firebrick, opacity: 70%}}
  caption8: {text: "shape: path, opacity: 70%", at: [128.5mm, 63.5mm], size: [37.5mm, 11mm], font_size: 8pt, line_height: 1.1}
