background: "#8f1f1f"
elements:
  drop: {icon: mdi-heart-broken, inset: 2mm, colour: "#fdf4dc", low_ink: {inset: 2.6mm, colour: "#8f1f1f"}}
