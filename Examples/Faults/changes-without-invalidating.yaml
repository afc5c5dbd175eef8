# Trips changesWithoutInvalidating.
layout: {type: swift, sources: [FaultyLayouts.swift], class: FadingLayout}
sections:
  - items: 21
