extends: dungeon/standee
background: "#1b2a4a"
values: {hue: "#2670c4", heading: Magic Door, picture: magic-door, code: door, lettering: "#fdf4dc", faint: "#c9bca4"}
