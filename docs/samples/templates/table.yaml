elements:
  stats:
    table: monsters
    inset: 4mm
    where: level < 3
    group_by: "'Level ' & level"
    sort: [level, hp descending]
    columns: [name, {header: HP, text: "{hp} :hearts:"}, {header: Wounds, boxes: hp}, ability]
