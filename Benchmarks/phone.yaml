# 24 labelled tiles and 2 headers, all on screen.
viewport: [390, 844]
scale: 3
layout: {type: grid, columns: 3, rowHeight: 84, spacing: 8, sectionInset: [0, 16, 12, 16]}
sections:
  - {header: Favourites, items: 12}
  - {header: Recent, items: 12}
