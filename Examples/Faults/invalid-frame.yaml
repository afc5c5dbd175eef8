# invalidFrame: the insets of the second item leave it no width.
viewport: [390, 300]
sections:
  - layout:
      type: compositional
      contentInsets: 16
      group: {height: 100, subitems: [{width: 300}, {width: 40, contentInsets: 20}]}
    items: 2
