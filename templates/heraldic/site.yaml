# What lies on a hex: a Town's name, a Guard's arms, or in a diagram an Army Marker.
extends: heraldic/base
background: none
optional: [kind, player, army]
values:
  card: "{if(kind = '', id)}"
  is_guard: "{if(kind = '', cards[id].kind = 'guard', no)}"
  hue: "{if(kind = '', kinds[cards[id].kind].colour, game.colour)}"
  coat: "{if(kind = '', tinctures[cards[id].tincture].colour, game.colour)}"

elements:
  arms:
    when: is_guard
    centre: [50%, 38%]
    size: [12.6mm, 14.8mm]
    group:
      rim: {shape: path, path: "{shield}", fill: "{leaf}", stroke: "{ink}", stroke_width: 0.25mm, low_ink: same}
      field: {icon: escutcheon, inset: 0.6mm, colour: "{coat}", low_ink: none}
      charge: {icon: "{cards[card].icon}", inset: [12%, 15%, 25%, 15%], colour: "{ink_on(coat)}", low_ink: {colour: "{darker(coat, 10)}"}}
  scroll: {shape: path, path: "{ribbon}", when: card != '', centre: [50%, "{if(is_guard, 70, 75)}%"], size: [22mm, 4.6mm], fill: "{if(is_guard, hue, '#fffcf3')}", stroke: "{hue}", stroke_width: 0.25mm, low_ink: {fill: white}}
  name:
    text: "{cards[card].name}"
    when: card != ''
    centre: [50%, "{if(is_guard, 70, 75)}%"]
    size: [18.6mm, 4.6mm]
    weight: 700
    font_size: 9.5pt
    shrink_to: 8pt
    wrap: no
    align: centre
    valign: middle
    colour: "{if(is_guard, 'white', ink)}"
    low_ink: {colour: "{ink}"}
  marker: {piece: "markers/{army}/{player}", when: kind = 'token', centre: [52%, 44%], size: 16mm, shadow: "#00000060", shadow_offset: 0.6mm}
