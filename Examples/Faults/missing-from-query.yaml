# Trips missingFromQuery. At this offset the picture is empty, as the app's screen would be.
offset: 844
layout: {type: swift, sources: [FaultyLayouts.swift], class: EndsOnlyLayout}
sections:
  - items: 21
