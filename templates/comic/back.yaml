# A back in the comic look. Its wide plain border hides a printer's shift of up to 4 mm.
extends: comic/base
values:
  hue: "#2fa84f"
  picture: crystal-ball
  word: Power
  over: "{game.title}"

elements:
  field:
    inset: 5.5mm
    radius: 2.2mm
    clip: yes
    fill: "radial({hue}, {darker(hue, 62)} 55%, {darker(hue, 80)})"
    low_ink: {fill: none, stroke: "{hue}", stroke_width: 0.45mm}
    group:
      rays:
        repeat: 20
        turn: 18
        shape: polygon
        points: [[50%, 50%], [50% - 5mm, 50% - 60mm], [50% + 5mm, 50% - 60mm]]
        fill: "#ffffff14"
        low_ink: none
      over:
        text: "{over}"
        at: [8%, 7%]
        size: [84%, 15%]
        font: title
        weight: 500
        caps: yes
        tracking: 8%
        font_size: 11pt
        shrink_to: 7pt
        line_height: 1.15
        align: centre
        valign: middle
        balance: yes
        colour: "{on_deep}"
        low_ink: same
      picture:
        icon: "{picture}"
        centre: [50%, 49%]
        size: [60%, 42%]
        colour: "linear(white, {lighter(hue, 62)})"
        outline: "#17151b"
        outline_width: 0.7mm
        shadow: "#17151b"
        shadow_offset: 0.6mm
        low_ink: {size: [40%, 28%], colour: "{hue}", outline: none, shadow: none}
      word:
        text: "{word}"
        at: [6%, 75%]
        size: [88%, 19%]
        font: title
        weight: 700
        caps: yes
        tracking: 5%
        font_size: 26pt
        shrink_to: 10pt
        line_height: 1.1
        align: centre
        valign: middle
        colour: "{on_deep}"
        shadow: "#17151b"
        low_ink: {shadow: none}
