format: 1
title: Heavy Metal Heroes
version: "1.0"
subtitle: A game of heroes, villains and the Loc-Nar for 2 to 6 players
author: Warpspawn Games
credit: >-
  An unofficial fan work, after Heavy Metal Heroes by Warpspawn Games. Heavy Metal and Epic magazines and their
  characters belong to their owners.

tables:
  power:
    called: Power card
    columns:
      kind: {from: kinds, required: yes}
      aid: {from: aids}
      timing: {from: timings}
  fate:
    called: Fate card
  locations:
    called: location tile
    columns:
      realm: {from: realms, required: yes}
      boon: {from: boons, required: yes}

components:
  power: {title: Power cards, size: poker, front: comic/power, back: comic/back}
  fate: {title: Fate cards, size: mini, for_each: players, front: comic/fate, back: comic/fate-back}
  aids: {title: Player aids, table: none, for_each: players, size: poker, front: comic/turn-aid, back: comic/duel-aid}
  locations: {title: Location tiles, size: 50mm, front: comic/location, back: comic/location-back}
  markers: {title: Control Markers, size: 16mm, for_each: players, front: comic/marker}
  victory: {title: Victory tokens, shape: round, size: 19mm, front: comic/victory, back: comic/victory}
  loc-nar: {title: Loc-Nar standee, table: none, shape: standee, size: [28mm, 38mm], front: comic/standee}
