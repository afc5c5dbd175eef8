why: An Xcode template is no screen. The only one has 11 seats of 70 × 44, five to a line, which make 3 × 44 + 2 × 10.
viewport: [390, 844]
contentOffset: [0, 0]
contentSize: [390, 152]
cells: 11
elements:
  - {section: 0, item: 0, frame: [0, 0, 70, 44]}
  - {section: 0, item: 1, frame: [80, 0, 70, 44]}
  - {section: 0, item: 2, frame: [160, 0, 70, 44]}
  - {section: 0, item: 3, frame: [240, 0, 70, 44]}
  - {section: 0, item: 4, frame: [320, 0, 70, 44]}
  - {section: 0, item: 5, frame: [0, 54, 70, 44]}
  - {section: 0, item: 10, frame: [0, 108, 70, 44]}
standIn: false
