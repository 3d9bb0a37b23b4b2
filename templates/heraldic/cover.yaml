# The rulebook's cover: an illuminated title page, with the players' banners above a landscape.
extends: heraldic/base
elements:
  sky: {shape: rect, at: [0, 42%], size: [100%, 43%], fill: "linear(#fbf3df, #b9def2 40%, #fff0c4 85%)", low_ink: none}
  land: {image: panorama, at: [0, 65%], size: [100%, 20.4%], low_ink: {opacity: 45%}}
  banners:
    repeat: players
    spacing: "{7 * scale}mm"
    at: [8.5%, 2%]
    size: ["{21 * scale}mm", 14%]
    group:
      cloth:
        shape: polygon
        points: [[0, 0], [100%, 0], [100%, 100%], [50%, 82%], [0, 100%]]
        fill: "{tincture.colour}"
        stroke: "{gold}"
        stroke_width: 0.5mm
        low_ink: {fill: none, stroke: "{tincture.colour}"}
      charge: {icon: "{icon}", inset: [18%, 14%, 30%, 14%], colour: "{ink_on(tincture.colour)}", low_ink: {colour: "{tincture.colour}"}}
  heading:
    at: [7%, 18%]
    size: [86%, 19%]
    gap: "{2 * scale}mm"
    valign: middle
    stack:
      title: {text: "{game.title}", font: title, weight: 900, font_size: "{70 * scale}pt", shrink_to: 20pt, wrap: no, line_height: 1.1, align: centre, colour: "{hue}", shadow: "#f2c14e", shadow_offset: "{0.8 * scale}mm", low_ink: {shadow: none}}
      vine: {image: vine, size: [100%, "{9 * scale}mm"], fit: contain}
      subtitle: {text: "{game.subtitle}", italic: yes, font_size: "{17 * scale}pt", shrink_to: 8pt, align: centre, colour: "{ink}"}
  left: {piece: "{piece_2}", centre: [25%, 54.5%], size: [26%, 26%], rotate: -8, shadow: "#00000040", shadow_offset: 1mm}
  right: {piece: "{piece_3}", centre: [75%, 54.5%], size: [26%, 26%], rotate: 8, shadow: "#00000040", shadow_offset: 1mm}
  middle: {piece: "{piece_1}", centre: [50%, 54%], size: [30%, 30%], shadow: "#00000040", shadow_offset: 1mm}
  scroll: {shape: path, path: "{ribbon}", centre: [50%, 85.4%], size: [50%, 4.6%], fill: "{hue}", stroke: "#f2c14e", stroke_width: 0.6mm, low_ink: {fill: white, stroke: "{hue}"}}
  rules:
    text: "Rules · version {game.version}"
    centre: [50%, 85.4%]
    size: [44%, 4.6%]
    weight: 800
    font_size: "{19 * scale}pt"
    align: centre
    valign: middle
    colour: white
    low_ink: {colour: "{hue}"}
  credit: {text: "{game.credit}", at: [12%, 88.5%], size: [76%, 8%], font_size: "{11 * scale}pt", shrink_to: 6pt, align: centre, valign: middle, balance: yes, colour: "{ink}"}
  border: {shape: rect, inset: "{2.5 * scale}mm", stroke: "{hue}", stroke_width: "{5.2 * scale}mm", low_ink: none}
  gilt: {shape: rect, inset: "{5.2 * scale}mm", stroke: "#f2c14e", stroke_width: 1mm, low_ink: {stroke: "{gold}", stroke_width: 0.5mm}}
