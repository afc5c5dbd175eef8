device: iphone-16
layout: {type: swift, sources: [../Postcards], screen: ComposeViewController}
variants:
  scrolled: {device: iphone-se, offset: end}
