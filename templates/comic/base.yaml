# The comic look: a black border, a burst of rays behind an icon, and cream panels.
# A template that extends this one sets `hue`.
background: "#17151b"
values:
  hue: "#2b6cb8"
  deep: "{darker(hue, 52)}"
  paper: "#f8f1e0"
  on_deep: "#fffaf0"
  faint: "#b5b0bd"
  burst: "radial({lighter(hue, 38)}, {hue} 55%, {darker(hue, 22)})"
low_ink:
  values: {paper: white, on_deep: "{deep}", faint: "#666666", burst: none}
