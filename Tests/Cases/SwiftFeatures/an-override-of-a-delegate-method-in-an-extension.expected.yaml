why: The subclass halves the height of 140, so the second line is at 8 + 70 + 30.
elements:
  - {section: 0, item: 3, frame: [16, 108, 100, 70]}
exact: true
