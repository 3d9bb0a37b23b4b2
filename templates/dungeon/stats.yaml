extends: dungeon/sheet
values: {heading: Monster stats, code: stats}
elements:
  monsters:
    table: monsters
    group_by: rank.name
    font_size: 10pt
    shrink_to: 8pt
    row_height: 9.6mm
    header_fill: "#5d4322"
    stripe: "#f8f0da"
    rules: "#cdb787"
    valign: middle
    columns:
      - {header: Monster, text: ":{icon}: **{name}**", width: 36mm}
      - {header: HP, text: "{hp}", align: centre}
      - {header: Strength, text: "{strength}", align: centre}
      - {header: Animal, text: "{if(animal, ':pawprint:')}", align: centre}
      - {header: Ability, text: "{ability}"}
      - {header: Loot, text: "{loot}", width: 41mm}
