# Trips inconsistentAttributes.
layout: {type: swift, sources: [FaultyLayouts.swift], class: HalfIndentedLayout}
sections:
  - items: 21
