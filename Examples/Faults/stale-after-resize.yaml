# Trips staleAfterResize.
layout: {type: swift, sources: [FaultyLayouts.swift], class: CachedForEverLayout}
sections:
  - items: 21
