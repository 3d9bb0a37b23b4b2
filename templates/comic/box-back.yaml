# The back of the tuck box: the kinds of card. It gives no counts, so that errata do not outdate it.
extends: comic/card
values: {hue: "#2fa84f", heading: The Power deck, badge: "{game.icon}", code: box}
elements:
  panel:
    stack:
      art: none
      contents:
        grow: yes
        fill: "{paper}"
        padding: [2mm, 4mm]
        gap: 1.6mm
        valign: middle
        stack:
          pitch: {text: "{game.subtitle}", font_size: 10pt, weight: 600, align: centre, balance: yes, colour: "{deep}"}
          kind:
            repeat: kinds
            size: [100%, 8mm]
            radius: 4mm
            fill: "{darker(colour, 15)}"
            padding: [0, 3.5mm]
            gap: 2mm
            font: title
            font_size: 11pt
            low_ink: {fill: none, stroke: "{colour}"}
            row:
              badge: {icon: "{icon}", size: 5.4mm, colour: white, low_ink: {colour: "{colour}"}}
              name: {text: "{name}", grow: yes, caps: yes, tracking: 4%, valign: middle, colour: "{on_deep}", low_ink: same}
          credit: {text: "An unofficial fan work, after the game by {game.author}.", font_size: 8pt, align: centre, balance: yes}
