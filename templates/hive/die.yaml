# A face has its number, for the total, and the Hive Power that it gives.
background: "{lighter(power.colour, 86)}"
low_ink: {background: none}
elements:
  face: {text: "{face}", at: [0, 1.4mm], size: [100%, 6mm], font: title, weight: 700, font_size: 16pt, line_height: 1, align: centre, colour: "#1b2126"}
  power: {repeat: "{amount}", spacing: 0.2mm, icon: "{power.icon}", centre: [50%, 68%], size: [5.4mm, 6mm], colour: "{power.colour}", low_ink: same}
