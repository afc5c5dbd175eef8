# A million items, drawn from the middle.
viewport: [390, 844]
scale: 3
offset: 22000000
sections:
  - layout: {type: waterfall, columns: 3, spacing: 8, sectionInset: 8}
    items: [{ratio: 0.75}, {ratio: 1.5}, {ratio: 1}, {ratio: 0.6}, {ratio: 1.3}, {ratio: 0.9}, {ratio: 1.1}]
    count: 1000000
