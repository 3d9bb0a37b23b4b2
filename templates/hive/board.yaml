# Under the squares: a pale floor with a spine along the diagonal between the two hives.
background: "#39434b"
elements:
  floor:
    inset: 2.5mm
    clip: yes
    fill: "linear(135, #e9f4d0, #f7f9f6 32%, #f7f9f6 68%, #eee6fa)"
    low_ink: {fill: none}
    group:
      ribs: {icon: ribcage, centre: [50%, 50%], size: 72%, rotate: -45, colour: "#e2e8e6", low_ink: none}
      comb: {repeat: 2, turn: 180, icon: honeycomb-corner, centre: [82%, 18%], size: 36%, rotate: 90, colour: "#e2e8e6", low_ink: none}
