# A travel point, wide enough for the Loc-Nar to stand on.
elements:
  disc:
    shape: ellipse
    inset: 0.7mm
    fill: "radial(white 25%, #c4edc2)"
    stroke: "#17151b"
    stroke_width: 1.2mm
    low_ink: {fill: white, stroke: "#555555", stroke_width: 0.5mm}
  ring: {shape: ellipse, inset: 3.4mm, stroke: "#2fa84f", stroke_width: 0.6mm, low_ink: same}
  star: {shape: polygon, sides: 4, inner: 32%, inset: 7.5mm, fill: "#2fa84f", low_ink: {fill: none, stroke: "#2fa84f"}}
