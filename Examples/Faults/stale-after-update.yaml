# Trips staleAfterUpdate.
layout: {type: swift, sources: [FaultyLayouts.swift], class: CachedByWidthLayout}
sections:
  - items: 21
