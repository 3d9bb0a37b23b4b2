extends: hive/theme
background: "{each.glow}"
low_ink: {background: none}
elements:
  picture: {icon: "{icon}", inset: 2mm, colour: "{metal}", low_ink: {colour: "{hue}"}}
