# A badge anchored to each cell's top trailing corner.
viewport: [390, 310]
sections:
  - layout:
      type: compositional
      contentInsets: 20
      interGroupSpacing: 18
      group:
        height: {fractionalWidth: 0.21}
        count: 4
        interItemSpacing: 18
        subitems:
          - supplementaryItems:
              - elementKind: badge
                text: "3"
                width: 22
                height: 22
                containerAnchor: {edges: [top, trailing], fractionalOffset: [0.3, -0.3]}
    items: 11
