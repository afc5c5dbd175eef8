# Groups within groups: one large cell beside two small ones, then a row of three.
viewport: [390, 700]
sections:
  - layout:
      type: compositional
      contentInsets: 12
      interGroupSpacing: 8
      group:
        axis: vertical
        height: 334
        interItemSpacing: 8
        subitems:
          - height: {fractionalHeight: 0.66}
            interItemSpacing: 8
            subitems:
              - width: {fractionalWidth: 0.68}
              - {width: {fractionalWidth: 0.32}, axis: vertical, count: 2, interItemSpacing: 8}
          - {height: {fractionalHeight: 0.34}, count: 3, interItemSpacing: 8}
    items: 12
