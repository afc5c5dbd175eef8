why: Every controller gives items of 100 × 140 and insets of 8 and 16. This one adds 30 between lines, so the second is at 178.
elements:
  - {section: 0, item: 0, frame: [16, 8, 100, 140]}
  - {section: 0, item: 3, frame: [16, 178, 100, 140]}
exact: true
