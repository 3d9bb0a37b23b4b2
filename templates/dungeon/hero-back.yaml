# A dead hero's card is turned over.
extends: dungeon/back
values:
  hue: "{colour}"
  picture: tombstone
  word: "Here lies the {name}"
  word_size: 14
  note: Keep the items here until the Skeleton or Mummy is defeated.
