# A player aid that lists the rows of a table as numbered steps.
extends: comic/card
values:
  hue: "{each.colour}"
  heading: Your turn
  badge: "{each.icon}"
  code: "aids/{each}"

elements:
  panel:
    stack:
      banner: {size: [100%, 9.5mm], row: {badge: {size: 5mm}}}
      art: none
      steps:
        grow: yes
        fill: "{paper}"
        padding: [1.6mm, 2.4mm]
        gap: 1.7mm
        valign: middle
        stack:
          step:
            repeat: phases
            gap: 1.8mm
            valign: top
            row:
              number:
                text: "{step}"
                size: 5.4mm
                radius: 2.7mm
                fill: "{hue}"
                font: title
                weight: 600
                font_size: 10pt
                align: centre
                valign: middle
                colour: "{on_deep}"
                low_ink: {fill: none, stroke: "{hue}"}
              words:
                text: "**{name}.** {text}"
                grow: yes
                padding: [0.7mm, 0, 0, 0]
                font_size: 9.5pt
                shrink_to: 8pt
                line_height: 1.12
