# Pinned headers: the first holds at the top while its cells pass under it.
viewport: [390, 680]
offset: 110
layout:
  type: compositional
  contentInsets: [10, 16, 16, 16]
  interGroupSpacing: 8
  supplementariesFollowContentInsets: false
  group: {height: 96, count: 3, interItemSpacing: 8}
sections:
  - {header: {text: Today, pinned: true}, items: 9}
  - {header: {text: Yesterday, pinned: true}, items: 5}
  - {header: {text: Last week, pinned: true}, items: 12}
