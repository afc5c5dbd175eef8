# Gets the advice lostChange.
layout: {type: swift, sources: [FaultyLayouts.swift], function: lateInsetsLayout}
sections:
  - items: 21
