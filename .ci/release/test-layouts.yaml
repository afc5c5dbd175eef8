# The release's test layouts, which one adapter picks by the first item's `values`.
# .ci/check-release runs this in the release's Examples folder.
viewport: [390, 400]
style: {text: blocks}
layout:
  type: swift
  sources: [../Tests/Layouts, ../Support/TesseraDump.swift, CarouselLayout.swift, FeedViewController.swift]
sections:
  - {id: first, header: {height: 30}, items: [{values: {layout: flow}}], count: 4}
  - {id: second, items: 2}
variants:
  fullWidth: {sections: {first: {items: [{height: 70, values: {layout: fullWidth}}]}}}
  compositional: {sections: {first: {items: [{values: {layout: compositional}}]}}}
  flipped: {layoutDirection: rtl, sections: {first: {items: [{values: {layout: flipped}}]}}}
  sideways: {sections: {first: {items: [{values: {layout: sideways}}]}}}
  selfSizing: {sections: {first: {items: [{height: 70, values: {layout: selfSizing}}]}}}
  nearScreen: {sections: {first: {items: [{values: {layout: nearScreen}}]}}}
  losesLast: {sections: {first: {items: [{values: {layout: losesLast}}]}}}
  optional: {sections: {first: {items: [{values: {layout: optional}}]}}}
  traits: {sections: {first: {items: [{values: {layout: traits}}]}}}
