extends: dungeon/sheet
values: {heading: Game Master’s sheet, code: game-master}
elements:
  note:
    text: >-
      Tick a box in pencil for each wound. When the last is ticked, the monster is defeated: rub them out, and keep
      the standee as a spare. The Goblin General must lose all his HP twice. :broadsword: is Strength.
    font_size: 10pt
  placed: &table
    table: standees
    where: count(places, standee = this.id) > 0
    font_size: 9.5pt
    shrink_to: 8pt
    row_height: 6mm
    padding: [0.4mm, 1.2mm]
    header_fill: "#5d4322"
    stripe: "#f8f0da"
    rules: "#cdb787"
    valign: middle
    columns:
      - {header: On the map, text: &name ":{monster.icon}: **{monster.name}** {number}", width: 28%}
      - {header: Starts at, text: "{join(list(places, at, standee = this.id))}"}
      - {header: Rank, text: "{monster.rank.name}"}
      - &strength {header: ":broadsword:", text: "{monster.strength}", align: centre}
      - {header: Wounds, boxes: monster.hp, width: 42%}
  others:
    gap: 4mm
    valign: top
    row:
      left:
        size: [43% - 2mm, auto]
        stack:
          spare:
            <<: *table
            where: count(places, standee = this.id) = 0 and monster.rank != 'later'
            columns: [{header: Spares, text: *name}, *strength, &wounds {header: Wounds, boxes: monster.hp}]
      right:
        size: [57% - 2mm, auto]
        stack:
          later:
            <<: *table
            where: count(places, standee = this.id) = 0 and monster.rank = 'later'
            row_height: 9.3mm
            columns: [{header: Later campaigns, text: *name}, *strength, *wounds]
