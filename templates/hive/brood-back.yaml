extends: hive/token
values: {flipped: "{yes}", picture: "{reverse.icon}", word: "{reverse_code}"}
