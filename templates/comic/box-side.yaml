# The sides, lid and bottom of the tuck box.
extends: comic/box-front
elements:
  field:
    inset: 3.5mm
    group:
      over: {at: [5%, 5%], size: [90%, 90%], font_size: 22pt}
      picture: none
      word: none
