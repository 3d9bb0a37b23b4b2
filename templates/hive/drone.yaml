extends: hive/token
values: {picture: "{icon}", word: "{short}"}
elements:
  word: {font: body, font_size: 8pt}
