# Trips staleAfterResize.
layout: {type: swift, sources: [FaultyLayouts.swift], class: CachedByCountLayout}
sections:
  - items: 21
