# The manual's pictures are drawn from this game, by draw_pictures.py.
title: Samples
maps:
  hexes: {title: The Vale, grid: hexes.csv, cells: hex, legend: terrain, features: features, coordinates: yes}
  roads: {points: points, lines: lines, slot: [34mm, 24mm]}
components:
  text: {table: none, size: [170mm, 78mm], front: text}
  graphics: {table: none, size: [170mm, 78mm], front: graphics}
  layout: {table: none, size: [170mm, 78mm], front: layout}
  table: {table: none, size: [130mm, 53mm], front: table}
  hex-map: {map: hexes}
  point-map: {map: roads}
