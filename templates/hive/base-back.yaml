# What is left when the Queen has detached.
extends: hive/base
values: {picture: egg-sack-empty, heading: Empty Egg Sack, is_attached: "{no}"}
elements:
  field:
    inset: 5.5mm
    group:
      creature: {colour: "linear({faint}, {mix(steel, hue, 50)})"}
