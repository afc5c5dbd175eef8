# 300 labelled tiles down 10,000 points.
viewport: [390, 10000]
scale: 2
sections:
  - layout: {type: grid, columns: 3, rowHeight: 92, spacing: 8, sectionInset: [4, 16, 4, 16]}
    items: 300
