# The front of a player aid: what an Army can do.
extends: heraldic/aid-frame
values: {heading: Movement Sequence}
elements:
  steps:
    inset: [15.4mm, 7mm, 6.5mm, 7mm]
    gap: 2.2mm
    valign: middle
    font_size: 10pt
    shrink_to: 8.5pt
    line_height: 1.1
    colour: "{ink}"
    stack:
      step:
        repeat: actions
        gap: 2.2mm
        row:
          sign: {icon: "{icon}", size: 6.5mm, colour: "{deep}", low_ink: same}
          words: {text: "**{name}.** {text}", grow: yes}
      limits:
        text: "**At most {numbers.armies.value} Armies.** On top of each goes a Hero, or with no Hero the Unit with the highest Hex Speed."
        fill: "{lighter(hue, 88)}"
        radius: 1mm
        padding: [1.4mm, 2mm]
        align: centre
        balance: yes
