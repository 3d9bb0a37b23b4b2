# A travel point on a line.
elements:
  dot: {shape: ellipse, inset: 0.5mm, fill: white, stroke: "#2a2730", stroke_width: 0.8mm, low_ink: same}
