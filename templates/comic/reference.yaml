# The whole game on one page.
extends: sheet
values: {heading: Quick reference}
elements:
  head: {row: {game: {text: "reference · v{game.version}"}}}
  set-up:
    text: >-
      **Set-up.** Lay the tiles at random, stand the Loc-Nar on {locations['nexus-earth'].name} and deal
      {numbers.deal.value} Power cards each. The highest die roll goes first.
    font_size: 9.5pt
  turn: &table
    table: phases
    columns: [{header: Your turn, text: "**{step}. {name}**", width: 26mm}, {header: " ", text: "{text}"}]
    font_size: 9.5pt
    padding: [1mm, 1.8mm]
    header_font: title
    header_fill: "{darker(hue, 15)}"
    stripe: "#f8f1e0"
  play:
    <<: *table
    table: kinds
    header_fill: "{darker(kinds.special.colour, 15)}"
    columns:
      - {header: Power cards, text: ":{icon}: **{name}**", width: 26mm}
      - {header: " ", text: "{join(split(rule or 'Play at the time printed on it, wherever the Loc-Nar is. Then discard it.', '\\n'), ' ', ' ')}"}
  fight:
    <<: *table
    table: duel
    header_fill: "{darker(kinds.villain.colour, 15)}"
    columns: [{header: A duel, text: "**{step}. {name}**", width: 26mm}, {header: " ", text: "{text}"}]
  boons:
    <<: *table
    table: boons
    header_fill: "{darker(kinds.hero.colour, 15)}"
    columns:
      - {header: Boons, text: ":{icon}: **{name}**", width: 26mm}
      - {header: " ", text: "{text}"}
      - {header: Found at, text: "{join(list(locations, name, boon = this.id), ', ', ', ')}"}
  keywords:
    <<: *table
    table: glossary
    where: reminder != ''
    header_fill: "{darker(kinds.evil.colour, 25)}"
    columns: [{header: Keywords, text: "**{term}**", width: 26mm}, {header: " ", text: "{reminder}"}]
