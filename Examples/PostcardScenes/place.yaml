device: iphone-16
layout: {type: swift, sources: [../Postcards], screen: PlaceViewController}
variants:
  rtl: {layoutDirection: rtl}
