# The Movement Sequence on one page.
extends: sheet
values: {heading: Movement at a glance}
elements:
  head:
    fill: "{hue}"
    row: {heading: {weight: 800}, game: {text: "reference · v{game.version}"}}
  vine: {image: vine, size: [100%, 9.5mm], fit: contain, low_ink: none}
  steps:
    gap: 2.4mm
    font_size: 11.5pt
    stack:
      step:
        repeat: actions
        gap: 3mm
        row:
          sign: {icon: "{icon}", size: 7mm, colour: "{hue}", low_ink: same}
          name: {text: "{name}", size: [19mm, auto], weight: 800, font_size: 13pt, colour: "{hue}", low_ink: same}
          words: {text: "{text}", grow: yes}
  limits:
    text: >-
      You may control **{numbers.armies.value} Armies** at most. Each has one Army Marker on its stack and the matching
      one on the map. On top goes a **Hero**, or with no Hero the **Unit with the highest Hex Speed**.
    font_size: 11pt
    fill: "#fbf3df"
    radius: 1.5mm
    padding: [2mm, 3mm]
  terrain_heading: {text: Terrain key (our sample costs), weight: 800, font_size: 14pt, colour: "{hue}", low_ink: same}
  terrain: {key: overland, font_size: 10.5pt}
  move_heading: {text: A worked move, weight: 800, font_size: 14pt, colour: "{hue}", low_ink: same}
  move:
    gap: 5mm
    row:
      picture: {map: example, size: [55%, auto]}
      words:
        grow: yes
        gap: 2.5mm
        stack:
          start: {text: "With **{cards.outriders.speed} MP**, the {cards.outriders.name} lead an Army out of {cards.reedwick.name}.", font_size: 10.5pt}
          steps:
            table: march
            font_size: 10pt
            header_fill: "{hue}"
            stripe: "#fbf3df"
            columns: [{header: Hex, text: "{at}"}, {header: Terrain, text: "{terrain('example', at)}"}, {header: MP, text: "{area_cost('example', at)}"}]
          end:
            text: >-
              The move costs **{path_cost('example', 'march')} MP**. The {cards.outriders.speed - path_cost('example', 'march')} MP
              left will not pay for the {terrain('example', 'H9')} ahead, so the Army stops.
            font_size: 10.5pt
  goal:
    text: >-
      **To win our practice march,** end your turn with your Hero at the {terrain.R.name}, carrying an Artifact won from a
      Guard, and with Armies in {numbers.towns.value} Towns other than your home.
    font_size: 10.5pt
    fill: "#fbf3df"
    radius: 1.5mm
    padding: [2mm, 3mm]
