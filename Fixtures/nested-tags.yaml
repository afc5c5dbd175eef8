# A tag cloud inside a list row, which grows to fit it.
viewport: [375, 480]
sections:
  - layout: {type: list, rowHeight: 64, spacing: 10, sectionInset: 12}
    items:
      - {}
      - sections:
          - layout: {type: flow, itemSize: automatic, alignment: leading,
                     minimumLineSpacing: 8, minimumInteritemSpacing: 8, sectionInset: 12}
            items: {from: _tags.json}
      - {}
