extends: hive/token
values: {picture: "{face.icon}", word: "{code}"}
