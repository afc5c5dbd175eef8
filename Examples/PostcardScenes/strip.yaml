viewport: [393, 172]
scale: 3
layout: {type: swift, sources: [../Postcards], screen: StripView}
