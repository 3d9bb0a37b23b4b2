extends: dungeon/sheet
values: {heading: The game at a glance, code: reference}
elements:
  turn:
    gap: 5mm
    valign: top
    font_size: 10pt
    row:
      party:
        size: [50% - 2.5mm, auto]
        stack:
          heading: &heading {text: A party’s turn, font: title, weight: 800, font_size: 11.5pt, colour: "#5d4322"}
          steps:
            text: |-
              **1.** Roll to restore fallen heroes. Poison then costs {numbers.poison.value} HP.
              **2.** Choose one hero. Attack, try an obstacle, or roll to move. A Shield lets you swap the move for a Ranged ability.
              **3.** If you step next to a monster, stop and fight it.
              **4.** Remove a petrified token from each of your heroes.
      master:
        size: [50% - 2.5mm, auto]
        stack:
          heading: {<<: *heading, text: The Game Master’s turn}
          steps:
            text: |-
              Choose one monster. Attack an adjacent hero, or roll to move.
              On a Shield you may instead spawn a Level 1 monster on an empty camp, or use the chosen boss’s ability.
              A monster that arrives next to a hero attacks.
  die_heading: {<<: *heading, text: The die}
  die: &table
    table: faces
    font_size: 9.2pt
    shrink_to: 8pt
    header_fill: "#5d4322"
    stripe: "#f8f0da"
    rules: "#cdb787"
    valign: middle
    columns:
      - {header: Face, text: ":{icon}: **{name}**"}
      - {header: Move, text: "{move}", align: centre}
      - {header: Battle, text: "{battle}{if(bonus, ' A hero may use a Melee ability instead.')}"}
      - {header: Loot, text: "{if(loot, loot & ' gold', 'nothing')}"}
      - {header: Treasure Chest, text: "{search}"}
  reminder:
    text: |-
      **A hero’s Strength is never more than that hero’s HP.** A hero can be restored {numbers.restores.value} times; the next fall is fatal.
      :{terrain.door.icon}: **Locked Door:** use a key, or roll a Shield or Sword with a Thief or Barbarian.
      :{terrain.rock.icon}: **Rocks:** roll a Shield. A Barbarian also smashes them on a Sword.
      :magic-door: **Magic Door:** roll a Shield with a Druid or Wizard, or move it by stopping on a blue magic space.
      :{terrain.torch.icon}: **Torch:** move {plural(numbers.torch.value, 'space')} further while it is lit. It goes out when you lose HP.
    font_size: 9.5pt
  market_heading: {<<: *heading, text: The market}
  market:
    <<: *table
    table: items
    where: price != ''
    columns:
      - {header: Item, text: ":{icon}: **{name}**"}
      - {header: Buy, text: "{price}", align: centre}
      - {header: Sell, text: "{sells}", align: centre}
      - {header: Stock, text: "{stock}", align: centre}
      - header: Effect (for a weapon, in the hands of another class)
        text: "{if(mode != '', mode & ', on a Shield: ')}{text}"
  scoring_heading: {<<: *heading, text: Experience Points}
  scoring:
    gap: 2mm
    valign: top
    row:
      entry:
        repeat: scoring
        size: [16.6% - 1.7mm, 21mm]
        padding: 1mm
        radius: 1.2mm
        stroke: "#c9a24e"
        stroke_width: 0.3mm
        shrink_to: 8pt
        stack:
          points: {text: ":{icon}: {points}", font: figures, weight: 700, font_size: 15pt, align: centre, colour: "#5d4322"}
          words: {text: "**{name}**<br>{text}", font_size: 9pt, line_height: 1.05, paragraph_gap: 0, align: centre}
