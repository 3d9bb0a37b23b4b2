# The rulebook's cover. `scale` is 1 on A4.
extends: hive/theme
background: "radial(#3c5a1e, #1b2126 58%, #0e1215)"
values: {hue: "{players.p1.colour}", glow: "{players.p1.glow}"}
elements:
  comb: {icon: honeycomb, centre: [50%, 50%], size: [150%, 110%], colour: "{glow}", opacity: 7%, low_ink: none}
  ribs: {icon: ribcage, centre: [50%, 53%], size: [112%, 92%], colour: "#0b0e10", opacity: 60%, low_ink: none}
  frame:
    shape: polygon
    inset: 7mm
    points: [[8mm, 0], [100% - 8mm, 0], [100%, 8mm], [100%, 100% - 8mm], [100% - 8mm, 100%], [8mm, 100%], [0, 100% - 8mm], [0, 8mm]]
    stroke: "{hue}"
    stroke_width: 0.6mm
    low_ink: same
  title: {text: "{game.title}", at: [6%, 7%], size: [88%, 13%], font: title, weight: 700, caps: yes, tracking: 4%, font_size: "{80 * scale}pt", shrink_to: 30pt, wrap: no, align: centre, valign: middle, colour: "{lit}", shadow: "#0b0e10", shadow_offset: 1mm, low_ink: {shadow: none}}
  subtitle: {text: "{game.subtitle}", at: [8%, 19.5%], size: [84%, 4%], font: title, weight: 500, font_size: "{18 * scale}pt", align: centre, colour: "{bright}", low_ink: same}
  cell: {shape: polygon, sides: 6, centre: [50%, 48%], size: "{128 * scale}mm", fill: "radial(#2c4414, #11161a)", stroke: "{lit}", stroke_width: 1.2mm, low_ink: {fill: none}}
  crest: {icon: queen-crest, centre: [50%, 49.5%], size: "{95 * scale}mm", colour: "linear(white, {glow} 55%, {darker(glow, 20)})", low_ink: {colour: "{lighter(hue, 30)}"}}
  first: {icon: drone-acid-tail, centre: [24%, 75.5%], size: [32%, 17%], colour: "linear(white, {glow} 60%)", shadow: "#0b0e10", shadow_offset: 0.8mm, low_ink: {colour: "{hue}", shadow: none}}
  second: {icon: drone-facing-left, centre: [76%, 75.5%], size: [32%, 17%], colour: "linear(white, {players.p2.glow} 60%)", shadow: "#0b0e10", shadow_offset: 0.8mm, low_ink: {colour: "{players.p2.colour}", shadow: none}}
  egg: {icon: hive-egg, centre: [50%, 79.5%], size: [11%, 8%], colour: "{bright}", low_ink: {colour: "{faint}"}}
  rules: {text: "Rules · version {game.version}", at: [10%, 86%], size: [80%, 4%], font: title, weight: 600, caps: yes, tracking: 14%, font_size: "{16 * scale}pt", align: centre, colour: "{lit}", low_ink: same}
  credit: {text: "{game.credit}", at: [14%, 90%], size: [72%, 5%], font_size: "{10 * scale}pt", align: centre, balance: yes, colour: "{bright}", low_ink: same}
