extends: hive/host
values: {flipped: "{yes}", picture: "{reverse.icon}", word: Immobilized}
