# A feed: a banner carousel that shrinks off centre, a shelf and a board.
viewport: [381, 844]
sections:
  - layout:
      type: compositional
      orthogonalScrollingBehavior: continuous
      group: {height: {fractionalWidth: 1}}
    effects: [{type: carousel}]
    offset: 120
    items: [{image: Photos/bay.jpg}, {image: Photos/forest.jpg}, {image: Photos/night.jpg}]
  - header: {text: Shelf, height: 30, contentInsets: {leading: 5, trailing: 5}}
    layout:
      type: compositional
      orthogonalScrollingBehavior: continuous
      contentInsets: [10, 5, 10, 5]
      group:
        width: {fractionalWidth: 0.2}
        height: {fractionalWidth: 0.3}
        subitems: [{contentInsets: {leading: 5, trailing: 5}}]
    items: 9
  - layout: {type: waterfall, spacing: 10, sectionInset: [10, 5, 5, 15]}
    items: [{ratio: 1.579}, {ratio: 1.758}, {ratio: 0.965}, {ratio: 1.659}, {ratio: 0.784}]
    count: 10
