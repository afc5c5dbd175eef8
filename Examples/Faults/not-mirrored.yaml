# Gets the advice notMirrored.
layoutDirection: rtl
layout: {type: swift, sources: [FaultyLayouts.swift], class: LeftIndentedLayout}
sections:
  - items: 21
