device: iphone-16
layout: {type: swift, sources: [../Postcards], screen: CardsViewController}
offset: 500
snap: center
