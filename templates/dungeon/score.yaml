extends: dungeon/sheet
values: {heading: Party score sheet, code: score}
elements:
  party: &table
    table: none
    blank_rows: 1
    row_height: 8mm
    grid: yes
    font_size: 10pt
    header_fill: "#5d4322"
    stripe: "#f8f0da"
    rules: "#cdb787"
    valign: middle
    columns: [{header: Player, width: 30%}, {header: Heroes}]
  pack_heading: &heading {text: "The pack: tally each monster that you defeat", font: title, weight: 800, font_size: 11.5pt, colour: "#5d4322"}
  pack:
    <<: *table
    table: monsters
    blank_rows: 0
    row_height: 7.3mm
    padding: [0.6mm, 2mm]
    columns:
      - {header: Monster, text: ":{icon}: {name}", width: 30%}
      - {header: Tally}
      - {header: Points each, text: "{strength * scoring.monster.points}", align: centre, width: 15%}
      - {header: Points, width: 15%}
  end_heading: {<<: *heading, text: At the end of the game}
  end:
    <<: *table
    table: scoring
    blank_rows: 0
    row_height: 7.3mm
    padding: [0.6mm, 2mm]
    columns:
      - {header: What, text: ":{icon}: {name}", width: 30%}
      - {header: How many}
      - {header: Points each, text: "{if(id = 'monster', 'from above', points)}", align: centre, width: 15%}
      - {header: Points, width: 15%}
  total:
    size: [100%, 10mm]
    gap: 3mm
    row:
      words: {<<: *heading, text: Experience Points, grow: yes, align: right, valign: middle}
      box: {shape: rect, size: [15%, 10mm], radius: 1.2mm, stroke: "#c9a24e", stroke_width: 0.6mm}
