# A compositional layout, lifted out of a view controller.
device: iphone-16
layout: {type: swift, sources: [FeedViewController.swift], function: createLayout}
sections:
  - {id: featured, header: Featured, items: 5, offset: 300}
  - {id: categories, header: Categories, items: [Maps, Music, Photos, Games, Books, Travel]}
  - id: stories
    header: Stories
    items:
      - Five ways to pack for a week in one small bag
      - How a village bakery came to make the most ordered loaf in the county, and why it still closes at noon
      - The quiet return of paper maps
    count: 9
variants:
  # The same frames with no Swift, to compare.
  copy:
    layout: {type: list}
    interSectionSpacing: 4
    sections:
      featured:
        header: {text: Featured, height: 44}
        layout:
          type: compositional
          group: {width: {fractionalWidth: 0.8}, height: 180}
          interGroupSpacing: 12
          orthogonalScrollingBehavior: groupPaging
          contentInsets: &insets [0, 16, 8, 16]
      categories:
        header: {text: Categories, height: 44}
        layout:
          type: compositional
          group: {height: 80, count: 3, interItemSpacing: 8}
          interGroupSpacing: 8
          contentInsets: *insets
      stories:
        header: {text: Stories, height: 44}
        layout:
          type: compositional
          group: {height: {estimated: 60}, subitems: [{height: {estimated: 60}}]}
          interGroupSpacing: 8
          contentInsets: *insets
