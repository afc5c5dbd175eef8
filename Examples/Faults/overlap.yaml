# overlap: the items size themselves, but their group has a fixed height.
viewport: [390, 300]
sections:
  - layout:
      type: compositional
      contentInsets: 16
      group: {height: 60, subitems: [{height: {estimated: 60}}]}
    items: [{height: 50}, {height: 85}, {height: 50}]
