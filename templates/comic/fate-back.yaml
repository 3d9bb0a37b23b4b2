extends: comic/back
values:
  hue: "{each.colour}"
  picture: "{each.icon}"
  word: Fate
  over: "{each.name}"
elements:
  field:
    inset: 5mm
    group:
      picture: {size: [50%, 33%]}
      word: {font_size: 20pt}
