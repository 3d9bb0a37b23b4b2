# The front of the tuck box. The picture starts below the thumb notch.
extends: comic/back
elements:
  field:
    inset: [8.5mm, 3.5mm, 3.5mm, 3.5mm]
    group:
      over:
        at: [5%, 3%]
        size: [90%, 30%]
        weight: 700
        tracking: 1%
        font_size: 24pt
        line_height: 1.08
        colour: "#ffd23f"
        outline: "#17151b"
        outline_width: 0.45mm
        shadow: "#17151b"
        shadow_offset: 0.7mm
        low_ink: {colour: "{deep}", outline: none, shadow: none}
      picture: {centre: [50%, 58%], size: [62%, 45%]}
      word: {text: "{holds}{if(parts > 1, ' · ' & part & '/' & parts)}", at: [6%, 84%], size: [88%, 13%], font_size: 14pt, weight: 600}
