# Trips crash.
layout: {type: swift, sources: [FaultyLayouts.swift], class: NeverEmptyLayout}
sections:
  - items: 21
