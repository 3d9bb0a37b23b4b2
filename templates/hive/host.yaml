extends: hive/token
values: {hue: "{darker(colour, 45)}", glow: "{colour}", owner: "", picture: "{face.icon}", word: "{code}"}
