# The same Drone as a Predator Hybrid.
extends: hive/drone
values: {flipped: "{yes}", picture: "{characters.hybrid.icon}"}
elements:
  picture: {inset: [4mm, 3.6mm, 10mm, 6.6mm]}
  word: {text: "Hybrid\n{short}", at: [2.6mm, 100% - 9.6mm], size: [100% - 5.2mm, 6.4mm], paragraph_gap: 0}
