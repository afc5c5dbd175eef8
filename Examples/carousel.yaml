# A flow subclass. With `snap`, its own targetContentOffset decides where the offset ends.
viewport: [390, 400]
offset: 500
snap: center
layout: {type: swift, sources: [CarouselLayout.swift], class: CarouselLayout}
sections:
  - items: 8
variants:
  dragging: {snap: none}
  # The same frames with no Swift, to compare.
  copy:
    scrollDirection: horizontal
    layout: {type: flow, itemSize: [220, 320], minimumLineSpacing: 0, sectionInset: [40, 85, 40, 85]}
    effects: [{type: prominence, minimumScale: 0.75, minimumAlpha: 0.5}]
