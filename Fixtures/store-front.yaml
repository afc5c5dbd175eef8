# A store front: three rows that page, with cards and table rows for cells.
device: iphone-16
scale: 2
sections:
  - header: Featured
    style: {cell: card}
    layout:
      type: compositional
      orthogonalScrollingBehavior: groupPagingCentered
      interGroupSpacing: 10
      contentInsets: [0, 16, 8, 16]
      group: {width: {fractionalWidth: 0.86}, height: 250}
    offset: 340
    items:
      - {image: Photos/glacier.jpg, text: Glacier Run, subtitle: Race the thaw}
      - {image: Photos/bay.jpg, text: Quiet Harbour, subtitle: A slow game about boats}
      - {image: Photos/dunes.jpg, text: Dune Walker, subtitle: Find the next well}
  - header: Top charts
    style: {cell: row}
    layout:
      type: compositional
      orthogonalScrollingBehavior: groupPaging
      interGroupSpacing: 10
      contentInsets: [0, 16, 8, 16]
      group: {axis: vertical, width: {fractionalWidth: 0.86}, height: 192, count: 3}
    items:
      - {image: Photos/alps.jpg, text: Summit, subtitle: Trail maps offline}
      - {image: Photos/night.jpg, text: Moonrise, subtitle: Tonight's sky}
      - {image: Photos/meadow.jpg, text: Field Notes, subtitle: Name any flower}
    count: 9
  - header: New this week
    layout:
      type: compositional
      orthogonalScrollingBehavior: continuousGroupLeadingBoundary
      interGroupSpacing: 10
      contentInsets: [0, 16, 16, 16]
      group: {width: 104, height: 140}
    items: [{image: Photos/heather.jpg}, {image: Photos/canyon.jpg},
            {image: Photos/island.jpg}, {image: Photos/evening.jpg}]
    count: 8
variants:
  dark: {appearance: dark}
