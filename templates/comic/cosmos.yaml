# The map's backdrop, for a board of 764 x 568 mm. Space is a pale wash, and only the small things are in full colour.
background: "linear(125, #d9f3d0, #ece3fb 30%, #dcedfb 62%, #fce3e8)"
values: {ink: "#17151b", green: "#2fa84f"}
low_ink:
  values: {ink: "#555555"}

elements:
  rays:
    centre: [62mm, 66mm]
    size: 20mm
    low_ink: none
    group:
      ray:
        repeat: 40
        turn: 9
        shape: polygon
        points: [[50%, 50%], [50% - 36mm, 50% - 900mm], [50% + 36mm, 50% - 900mm]]
        fill: "#ffffffc0"
  # The remainders scatter the stars.
  stars:
    repeat: 260
    step: [0mm, 0mm]
    low_ink: same
    group:
      star:
        shape: polygon
        sides: 4
        inner: 30%
        centre: ["{14 + (n * 281 + n * n * 7) % 736}mm", "{14 + (n * 229 + n * n * n) % 541}mm"]
        size: "{switch(n % 7, 0, 12, [1, 4], 7, 4)}mm"
        fill: "{switch(n % 3, 0, '#f2b92c', 1, '#a893dc', '#74b9e0')}"
        low_ink: {fill: "#d9d0ec"}
  giant: &planet
    centre: [526mm, 176mm]
    size: 46mm
    rotate: -20
    low_ink: same
    group:
      far-ring: {shape: ellipse, centre: [50%, 50%], size: [170%, 44%], stroke: "{ink}", stroke_width: 0.7mm, fill: "#ffe9a8", low_ink: {fill: white, stroke_width: 0.3mm}}
      gap: {shape: ellipse, centre: [50%, 50%], size: [132%, 26%], stroke: "{ink}", stroke_width: 0.5mm, fill: white, low_ink: {stroke_width: 0.3mm}}
      globe: &globe {shape: ellipse, fill: "linear(140, #ffd98a, #f08a4b)", stroke: "{ink}", stroke_width: 0.9mm, low_ink: {fill: white, stroke_width: 0.3mm}}
      near-ring:
        shape: path
        path: M0 0 A85 22 0 0 0 170 0 L151 0 A66 13 0 0 1 19 0 Z
        at: [-35%, 50%]
        size: [170%, 22%]
        fill: "#ffe9a8"
        stroke: "{ink}"
        stroke_width: 0.7mm
        low_ink: {fill: white, stroke_width: 0.3mm}
  moon:
    centre: [256mm, 301mm]
    size: 50mm
    low_ink: same
    group: &cratered
      globe: {<<: *globe, fill: "linear(140, #e3f6ff, #6fb7e6)"}
      large: &crater {shape: ellipse, at: [18%, 20%], size: [26%, 22%], rotate: -30, fill: "#ffffff80", stroke: "{ink}", stroke_width: 0.4mm, low_ink: {stroke_width: 0.25mm}}
      middle: {<<: *crater, at: [56%, 52%], size: [22%, 20%]}
      small: {<<: *crater, at: [28%, 64%], size: [13%, 12%]}
      tiny: {<<: *crater, at: [64%, 22%], size: [10%, 9%]}
  red-moon:
    centre: [408mm, 384mm]
    size: 58mm
    rotate: 70
    low_ink: same
    group: {<<: *cratered, globe: {<<: *globe, fill: "linear(70, #ffe1f0, #dc78b4)"}}
  small-giant: {<<: *planet, centre: [160mm, 418mm], size: 30mm, rotate: 18}
  comet: &doodle
    icon: burning-meteor
    centre: [562mm, 34mm]
    size: 38mm
    colour: "linear(#ffe27a, #f08a4b)"
    outline: "{ink}"
    outline_width: 0.6mm
    low_ink: {colour: white, outline_width: 0.25mm}
  rocket: {<<: *doodle, icon: mdi-rocket-launch, centre: [556mm, 296mm], size: 42mm, colour: "linear(white, #f2777a)"}
  saucer: {<<: *doodle, icon: mdi-ufo-outline, centre: [632mm, 420mm], size: 38mm, rotate: -15, colour: "linear(white, #7fd48c)"}
  galaxy: {<<: *doodle, icon: fluffy-swirl, centre: [378mm, 172mm], size: 42mm, colour: "linear(white, #a893dc)"}
  wyvern: {<<: *doodle, icon: wyvern, centre: [42mm, 412mm], size: 44mm, colour: "linear(white, #6fb7e6)"}
  satellite: {<<: *doodle, icon: mdi-satellite-variant, centre: [734mm, 146mm], size: 26mm, colour: "linear(white, #6fb7e6)"}
  flash:
    shape: polygon
    sides: 18
    inner: 76%
    centre: [62mm, 66mm]
    size: 104mm
    fill: "radial(white 30%, #9fe39a)"
    stroke: "{ink}"
    stroke_width: 0.9mm
    low_ink: {fill: white, stroke: "{green}", stroke_width: 0.4mm}
  loc-nar:
    icon: "{game.icon}"
    centre: [62mm, 65mm]
    size: 58mm
    colour: "linear(#8fe89a, {green})"
    outline: "{ink}"
    outline_width: 1mm
    low_ink: {colour: white, outline: "{green}", outline_width: 0.5mm}
  title:
    text: "{game.title}"
    at: [116mm, 16mm]
    size: [136mm, 62mm]
    rotate: -4
    font: title
    weight: 700
    caps: yes
    font_size: 66pt
    line_height: 1.08
    align: centre
    valign: middle
    colour: "#ffd23f"
    outline: "{ink}"
    outline_width: 1.1mm
    shadow: "{ink}"
    shadow_offset: 1.8mm
    low_ink: {colour: "{darker(green, 25)}", outline: none, shadow: none, weight: 300}
  caption:
    text: "Each **travel point** and each **location** costs 1 point of movement to enter. The first to **{numbers.win.value} Victory Points** wins."
    at: [124mm, 88mm]
    size: [116mm, 28mm]
    padding: [2mm, 5mm]
    fill: "#fff3b8"
    stroke: "{ink}"
    stroke_width: 0.7mm
    font_size: 16pt
    align: centre
    valign: middle
    balance: yes
    low_ink: {fill: white, stroke_width: 0.3mm}
  frame: {shape: rect, inset: 5mm, radius: 4mm, stroke: "{ink}", stroke_width: 1.6mm, low_ink: {stroke_width: 0.4mm}}
  stamp: {text: "board · v{game.version}", stamp: yes, at: [490mm, 554mm], size: [120mm, 5mm], font_size: 9pt, align: centre, colour: "#555555", low_ink: same}
