extends: hive/theme
background: "{each.glow}"
elements:
  picture: {icon: "{icon}", inset: 2mm, colour: "{metal}", low_ink: {colour: "{hue}"}}
