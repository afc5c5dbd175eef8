# Trips contentTooWide.
contentInset: [0, 16, 0, 16]
layout: {type: swift, sources: [FaultyLayouts.swift], class: RowsLayout}
sections:
  - items: 21
