# Trips mutatesSharedAttributes.
layout: {type: swift, sources: [FaultyLayouts.swift], class: UncopiedLayout}
sections:
  - items: 21
