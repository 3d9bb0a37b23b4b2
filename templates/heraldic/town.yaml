# A Town: its walls, with its arms in the corner.
extends: heraldic/card
values:
  label: "{kind.name} · hex {sites[id].at}"
elements:
  scene: {group: {cloud: {at: [45mm, 13mm]}, far_cloud: {at: [39mm, 4mm]}}}
  behind: {icon: town-walls, centre: [50%, 36mm], size: [43mm, 36mm], low_ink: {opacity: 60%}}
  arms: {centre: [11.5mm, 23.5mm], size: [12mm, 14.2mm]}
