# Estimated sizes: rows as tall as their text, then tags that wrap into the next group.
viewport: [390, 420]
sections:
  - header: Release notes
    layout:
      type: compositional
      contentInsets: [0, 16, 8, 16]
      interGroupSpacing: 8
      group: {height: {estimated: 44}, subitems: [{height: {estimated: 44}}]}
    items:
      - Albums open faster.
      - Search now looks inside captions and place names, and remembers what you asked last.
      - Shared albums can be sorted by the date on which each photo was taken, by the date on
        which it was added, or by hand. Everyone in the album sees the same order.
  - header: Topics
    layout:
      type: compositional
      contentInsets: [0, 16, 16, 16]
      interGroupSpacing: 8
      group:
        height: {estimated: 32}
        interItemSpacing: 8
        subitems: [{width: {estimated: 80}, height: {estimated: 32}}]
    items: [Albums, Search, Sharing, Captions, Places, Sorting, Performance, Sync]
