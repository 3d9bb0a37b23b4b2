# What is drawn over the map: a starting place, a region's name, an ornament, or a hero in an example.
optional: [standee, artifact, marker, region, icon, hero]
values:
  figure: "{if(hero != '', heroes[hero].icon, if(standee != '', standees[standee].monster.icon, if(artifact != '', items[artifact].icon, marker)))}"
  hue: >-
    {if(hero != '', heroes[hero].colour, if(standee != '', standees[standee].monster.rank.colour,
    if(artifact != '', kinds.artifact.colour, if(marker = 'key', tokens.key.colour, '#2670c4'))))}
  tag: "{if(standee != '', standees[standee].number)}"
  heading: "{if(region != '', regions[region].name)}"

elements:
  disc:
    shape: ellipse
    when: figure != '' and artifact = ''
    inset: "{if(marker = 'key', 20, 9)}%"
    fill: "{if(hero != '', '#fdf4dc', hue)}"
    stroke: "{if(hero != '', hue, '#fdf4dc')}"
    stroke_width: 0.6mm
    low_ink: {fill: white, stroke: "{hue}"}
  # The Idol shares its space with the throne, so it is drawn small, in a corner.
  badge:
    when: artifact = 'idol'
    at: [52%, 0]
    size: 48%
    group:
      star: {shape: polygon, sides: 8, inner: 78%, fill: "{hue}", stroke: "#f3dc98", stroke_width: 0.5mm, low_ink: {fill: white, stroke: "{hue}"}}
      figure: {icon: "{figure}", inset: 22%, colour: "#fdf4dc", low_ink: {colour: "{hue}"}}
  star:
    shape: polygon
    when: artifact not in ['', 'idol']
    sides: 8
    inner: 78%
    inset: 3%
    fill: "{hue}"
    stroke: "#f3dc98"
    stroke_width: 0.6mm
    low_ink: {fill: white, stroke: "{hue}"}
  figure:
    icon: "{figure}"
    when: artifact != 'idol'
    inset: "{if(marker = 'key', 31, if(artifact != '', 25, 22))}%"
    colour: "{if(hero != '', hue, '#fdf4dc')}"
    low_ink: {colour: "{hue}"}
  tag:
    text: "{tag}"
    at: [100% - 8.6mm, 1mm]
    size: 7.6mm
    radius: 3.8mm
    fill: "#fdf4dc"
    stroke: "{hue}"
    stroke_width: 0.4mm
    font: figures
    weight: 700
    font_size: 16pt
    align: centre
    valign: middle
    low_ink: {fill: white}
  water:
    shape: rect
    when: icon != ''
    inset: 0.2mm
    fill: "{regions['draida-bay'].colour}"
    low_ink: {fill: "{lighter(regions['draida-bay'].colour, 80)}"}
  ornament: {icon: "{icon}", inset: 16%, colour: "#b7d6dc", low_ink: {colour: "{lighter(regions['draida-bay'].colour, 45)}"}}
  ribbon:
    shape: polygon
    when: region != ''
    inset: [4mm, 3mm]
    points: [[0, 0], [100%, 0], [100% - 6mm, 50%], [100%, 100%], [0, 100%], [6mm, 50%]]
    fill: "linear(#fbf3dc, #e6d0a0)"
    stroke: "#a67c2e"
    stroke_width: 0.8mm
    low_ink: {fill: white}
  heading:
    text: "{heading}"
    when: region != ''
    inset: [4mm, 11mm]
    font: title
    weight: 800
    tracking: 5%
    font_size: 34pt
    align: centre
    valign: middle
    colour: "#2b2018"
