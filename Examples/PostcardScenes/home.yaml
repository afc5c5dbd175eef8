device: iphone-16
layout: {type: swift, sources: [../Postcards], screen: HomeViewController}
variants:
  large-german: {textSize: accessibilityMedium, language: de, appearance: dark}
