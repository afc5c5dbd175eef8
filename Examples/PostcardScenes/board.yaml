device: iphone-16
layout: {type: swift, sources: [../Postcards], screen: BoardViewController}
steps:
  - call: addPlace
