# A two-column photo board, filled in turn.
viewport: [375, 667]
contentInset: [23, 16, 10, 16]
sections:
  - layout: {type: waterfall, placement: roundRobin, spacing: 12, sectionInset: 6}
    items:
      - {height: 306, image: Photos/evening.jpg}
      - {height: 188, image: Photos/dunes.jpg}
      - {height: 284, image: Photos/forest.jpg}
      - {height: 317, image: Photos/alps.jpg}
      - {height: 197, image: Photos/island.jpg}
      - {height: 100, image: Photos/bay.jpg}
      - {height: 156, image: Photos/orchard.jpg}
      - {height: 220, image: Photos/heather.jpg}
      - {height: 214, image: Photos/meadow.jpg}
      - {height: 193, image: Photos/glacier.jpg}
      - {height: 290, image: Photos/night.jpg}
