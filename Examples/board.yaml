# A layout with a delegate of its own, which an adapter answers from these items.
device: iphone-16
layout: {type: swift, sources: [BoardLayout.swift, BoardAdapter.swift], function: makeLayout}
sections:
  - items: [{ratio: 0.75}, {ratio: "4:3"}, {height: 240, color: "#e8590c"}, {ratio: 1}, {ratio: 0.6}]
    count: 30
variants:
  pad: {device: ipad-pro-11}
  # The same frames with no Swift, to compare.
  copy:
    layout: {type: waterfall, columns: {0: 2, 600: 4}, spacing: 12, sectionInset: 12}
