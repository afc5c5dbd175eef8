viewport: [390, 844]
layout: {type: swift, sources: [ExtendedUIKit], screen: LowShelf}
