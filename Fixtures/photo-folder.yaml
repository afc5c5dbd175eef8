# Every photo in a folder, each at its own ratio, in as many columns as fit.
device: iphone-16
scale: 2
sections:
  - header: Landscapes
    layout:
      type: waterfall
      columns: {minimumWidth: 110}
      spacing: 8
      sectionInset: [0, 16, 16, 16]
    items: {images: "Photos/*.jpg"}
    count: 24
variants:
  dark: {appearance: dark}
