# A mosaic: each photo takes the first free place that fits its span.
viewport: [390, 647]
style: {cornerRadius: 4}
sections:
  - layout:
      type: mosaic
      spacing: 4
      sectionInset: 4
      pattern: [[2, 2], [1, 1], [1, 1], [1, 2], [2, 1], [1, 1], [1, 1], [3, 1]]
    items: {images: "Photos/*.jpg"}
