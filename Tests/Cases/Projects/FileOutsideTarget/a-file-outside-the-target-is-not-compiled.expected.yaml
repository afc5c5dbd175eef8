why: The project lists only the Look that gives 72, and not the scene delegate, whose code would be skipped.
cells: 4
elements:
  - {section: 0, item: 0, frame: [0, 0, 130, 72]}
  - {section: 0, item: 3, frame: [0, 72, 130, 72]}
exact: true
