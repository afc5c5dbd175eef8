# outOfBounds: a custom group puts its second cell past the content's edge.
viewport: [390, 300]
sections:
  - layout:
      type: compositional
      group: {height: 132, frames: [[16, 16, 200, 100], [226, 16, 200, 100]]}
    items: 2
