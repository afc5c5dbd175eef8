# Coloured full-width rows, upright and rotated.
viewport: [390, 844]
style: {palette: ["#e76f51", "#f4a261", "#e9c46a", "#2a9d8f", "#264653"], cornerRadius: 0}
sections:
  - layout: {type: list, rowHeight: 200}
    items: 9
variants:
  rotated: {viewport: [844, 390]}
