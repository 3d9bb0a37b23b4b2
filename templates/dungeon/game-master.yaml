extends: dungeon/sheet
values: {heading: Game Master’s sheet, code: game-master}
elements:
  note:
    text: >-
      Tick a box in pencil for each wound. When the last is ticked, the monster is defeated: rub them out, and keep
      the standee as a spare. The Goblin General must lose all his HP twice.
    font_size: 10pt
  both:
    gap: 4mm
    valign: top
    row:
      placed: &table
        table: standees
        where: count(places, standee = this.id) > 0
        size: [57% - 2mm, auto]
        font_size: 10pt
        shrink_to: 8pt
        row_height: 9.6mm
        header_fill: "#5d4322"
        stripe: "#f8f0da"
        rules: "#cdb787"
        valign: middle
        columns:
          - {header: On the map, text: ":{monster.icon}: **{monster.name}** {number}"}
          - {header: At, text: "{join(list(places, at, standee = this.id))}"}
          - &strength {header: ":broadsword:", text: "{monster.strength}", align: centre}
          - &wounds {header: Wounds, boxes: monster.hp}
      spare:
        <<: *table
        where: count(places, standee = this.id) = 0
        size: [43% - 2mm, auto]
        row_height: 8.6mm
        columns:
          - {header: Spares, text: "**{monster.name}** {number}"}
          - *strength
          - *wounds
