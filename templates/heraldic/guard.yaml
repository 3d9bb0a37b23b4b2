# A Guard: the arms hang on crossed swords, under an evening sky.
extends: heraldic/card
values:
  label: "{kind.name} · hex {sites[id].at}"
elements:
  scene: {fill: "linear(#e9a384, #f9d9a0 55%, #fff0c4 80%)"}
  behind: {icon: crossed-swords, size: 38mm, colour: "#f4f1ea", outline: "{ink}", outline_width: 0.25mm, low_ink: none}
  arms: {centre: [50%, 36.5mm], size: [25mm, 29.5mm]}
