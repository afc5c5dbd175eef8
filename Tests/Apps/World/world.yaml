layout: {type: swift, sources: [World.swift], screen: WorldViewController}
timeZone: Asia/Kolkata
responses: {url: "*.jpg", file: ../../../Examples/Postcards/Assets.xcassets/bay.imageset/bay.jpg, delay: 0.2}
variants:
  nowhere: {timeZone: Europe/Atlantis}
