extends: comic/back
values: {hue: "#c98a1b", picture: mdi-compass-rose, word: Location, over: ""}
elements:
  field:
    inset: 5mm
    group:
      picture: {centre: [50%, 40%], size: [52%, 52%]}
      word: {at: [6%, 72%], size: [88%, 22%], font_size: 17pt}
