why: Every view gives rows a height of 70.
elements:
  - {section: 0, item: 1, frame: [0, 70, 390, 70]}
exact: true
