extends: photo-board.yaml
x-tile: &tile {ratio: "4:3", color: "#e8590c", values: {a: [1, true, null]}}
device: iphone-se
landscape: true
contentInset: [1, 2, 3, 4]
offset: 30
snap: start
interSectionSpacing: 8
style: {cornerRadius: 6, fontSize: 12, palette: [red, tan], cell: card}
checks: {overlap: false}
layout: {0: {type: grid, columns: {minimumWidth: 100}, spacing: 2}, 700: {type: mosaic, pattern: [2x2]}}
effects: [{type: prominence, minimumScale: 50%, minimumAlpha: 0.2, range: 90pt}]
sections:
  - id: a
    header: {text: "Top \ud83d\ude00", height: 30, pinned: true, contentInsets: 2}
    footer: {height: 20, pinned: true}
    items: [*tile, {<<: *tile, span: [2, 1]}, {size: 20x30, image: Photos/bay.jpg, subtitle: Bay}]
    count: 7
  - {layout: {type: flow, itemSize: [40, 40], minimumLineSpacing: 4}, items: {from: _tags.json}}
variants:
  side: {scrollDirection: horizontal, viewport: [200, 100], scale: 1, sections: {a: {count: 2}}}
matrix: {layoutDirection: [ltr, rtl], safeArea: [0, 20]}
