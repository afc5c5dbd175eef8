# Trips neverSettles. Frames that never settle are also stale after any change, so those rules are off.
checks: {staleAfterResize: false, staleAfterUpdate: false}
layout: {type: swift, sources: [FaultyLayouts.swift], class: GrowingLayout}
sections:
  - items: 21
