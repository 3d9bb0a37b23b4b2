extends: dungeon/standee
background: "#2b2622"
values:
  hue: "{monster.rank.colour}"
  heading: "{monster.name}"
  picture: "{monster.icon}"
  tag: "{number}"
  lettering: "#fdf4dc"
  faint: "#c9bca4"
