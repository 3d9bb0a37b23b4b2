# A Hero: the arms are crowned.
extends: heraldic/card
elements:
  behind: {icon: crown, centre: [50%, 20.4mm], size: [17mm, 10mm], colour: "{leaf}", outline: "{ink}", outline_width: 0.25mm, low_ink: same}
  arms: {centre: [50%, 39mm], size: [25mm, 29.5mm]}
