extends: comic/back
values: {word: Loc-Nar, over: ""}
elements:
  field:
    inset: 2mm
    group:
      picture: {centre: [50%, 40%], size: [76%, 56%], outline_width: 0.4mm, low_ink: {size: [66%, 50%]}}
      word: {at: [5%, 74%], size: [90%, 20%], font_size: 14pt, tracking: 2%}
