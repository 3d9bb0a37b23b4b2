# An Artifact: a roundel in a sunburst, in place of a shield.
extends: heraldic/card
elements:
  behind: none
  arms:
    centre: [50%, 34.8mm]
    size: 38mm
    group:
      rim: none
      field: none
      division: none
      charge: none
      glory: {shape: polygon, sides: 20, inner: 80%, fill: "{leaf}", stroke: "{ink}", stroke_width: 0.25mm, low_ink: {stroke: "{gold}"}}
      roundel: {shape: ellipse, inset: 5.2mm, fill: "radial({lighter(coat, 22)}, {darker(coat, 18)})", stroke: "{ink}", stroke_width: 0.3mm, low_ink: {fill: none, stroke: "{coat}"}}
      beads: {shape: ellipse, inset: 6.4mm, stroke: "#fdeaa4", stroke_width: 0.3mm, dash: [0.6mm, 0.6mm], low_ink: none}
      treasure: {icon: "{icon}", inset: 10.5mm, colour: "{charge}", low_ink: {colour: "{darker(coat, 10)}"}}
