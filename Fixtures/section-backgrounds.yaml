# A background decoration behind each section, header included.
viewport: [390, 520]
contentInset: {top: 12}
interSectionSpacing: 12
layout:
  type: compositional
  contentInsets: [0, 28, 16, 28]
  interGroupSpacing: 8
  group: {height: 72, count: 3, interItemSpacing: 8}
  decorationItems: [{elementKind: background, contentInsets: {leading: 12, trailing: 12}}]
sections:
  - {header: Favourites, items: 5}
  - {header: Recent, items: 3}
  - {header: Shared, items: 2}
