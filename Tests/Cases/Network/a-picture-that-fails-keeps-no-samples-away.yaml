viewport: [390, 844]
responses: [{url: "*/banner.jpg", error: offline}]
layout: {type: swift, sources: [App], screen: CrewViewController}
