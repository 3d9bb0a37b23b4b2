# The turn and every table, on one page.
extends: sheet
values: {heading: The turn and tables, hue: "#4f5d68"}
elements:
  head: {row: {game: {text: "reference · v{game.version}"}}}
  turn:
    gap: 5mm
    valign: top
    font_size: 10pt
    row:
      order:
        size: [56%, auto]
        gap: 1mm
        stack:
          heading: {text: Your turn, font: title, weight: 700, caps: yes, font_size: 11pt, colour: "{game.colour}"}
          roll: {text: "**Roll** {plural(numbers.base_dice.value, 'die', 'dice')}, plus one for each of your Drones. Apply Modifier effects."}
          tend: {text: "**Tend** the brood, in this order:"}
          steps: {repeat: steps, text: "**{step}. {name}.** {text}", padding: [0, 0, 0, 3mm]}
          lay: {text: "**Lay** an Egg if the dice total more than {numbers.egg_total.value} and your Queen is attached."}
          act: {text: "**Act** in any order: move, hatch, attack, detach. Each character may attack once, for {numbers.attack_cost.value} :attack:, and then cannot move."}
          win: {text: "**Win** by killing the enemy Queen."}
      dice:
        grow: yes
        table: die
        header_fill: "#39434b"
        header_font: title
        stripe: "#f0f6e2"
        columns:
          - {header: Die, text: "**{face}**", align: centre}
          - {header: Gives, text: "{amount} :{power.icon}: {power.name}{if(not power.stored, ': any one type')}"}
  effects:
    table: effects
    font_size: 9.5pt
    header_fill: "#39434b"
    header_font: title
    stripe: "#f0f6e2"
    columns:
      - {header: Effect, text: "**{name}**"}
      - {header: Cost, text: "{cost}", width: 22mm}
      - {header: Timing, text: "{timing}", width: 27mm}
      - {header: Result, text: "{text}"}
  characters:
    table: characters
    font_size: 9.5pt
    padding: [1mm, 1.5mm]
    header_fill: "#39434b"
    header_font: title
    stripe: "#f0f6e2"
    columns:
      - {header: Character, text: ":{icon}: **{name}**"}
      - {header: Damage, text: "{damage}", align: centre}
      - {header: HP, text: "{hp}", align: centre}
      - {header: Moves, text: "{move.rate}{if(move = 'warrior', ' covered, once detached')}"}
      - {header: Attacks, text: "{attacks or '–'}"}
  carrying:
    font_size: 10pt
    text: >-
      **Carrying** costs a further {moves.carrying.rate}, rounded up. The **Running Alien** pays {moves.running.rate}.
      The **Warrior Queen** pays for every new square that she covers.
  hosts:
    font_size: 10pt
    text: >-
      **Hosts.** Hatch an Egg for free to get a Face Hugger. If it takes a host’s last HP, or attacks an Immobilized Host,
      replace both with your Infected Host. Any other attacker leaves the host Immobilized, ready to be carried.
  detaching:
    font_size: 10pt
    text: >-
      **Detach** your Queen on your turn for any {numbers.detach.value} Hive Power. It is free if an enemy is adjacent to
      her Egg Sack, or if one of your Eggs was attacked in your opponent’s last turn.
