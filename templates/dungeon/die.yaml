background: "#f5e8c6"
low_ink: {background: white}
elements:
  frame: {shape: rect, inset: 1mm, radius: 1.6mm, stroke: "#c9a24e", stroke_width: 0.45mm, low_ink: same}
  picture: {icon: "{icon}", centre: [50%, 7.8mm], size: [13mm, 10.4mm], colour: "{colour}", low_ink: same}
  move:
    text: "Move {move}"
    at: [2mm, 13.8mm]
    size: [16mm, 4.2mm]
    font: figures
    weight: 600
    font_size: 9pt
    align: centre
    colour: "{colour}"
