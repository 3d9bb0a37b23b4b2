# The built-in card, with its colour and icon taken from types.csv.
extends: card
values:
  hue: "{type.colour}"
  emblem: "{type.icon}"

# Add elements here, or change one of the built-in card's by using its name. For example:
# elements:
#   star: {icon: mdi-star, at: [6mm, 16mm], size: 7mm, colour: gold, when: cost > 4}
