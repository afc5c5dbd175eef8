# itemTooWide: 340 with side insets of 16 needs a screen of 372.
viewport: [360, 300]
sections:
  - layout: {type: flow, itemSize: [340, 80], sectionInset: 16}
    items: 3
