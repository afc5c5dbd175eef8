# A flow of 60×60 tiles that scrolls sideways.
viewport: [375, 230]
scrollDirection: horizontal
sections:
  - layout: {type: flow, itemSize: [60, 60], sectionInset: 15}
    items: 30
