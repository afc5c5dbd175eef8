# A square hero, text that sizes itself from 200 up, and grids of 2 to 5 columns.
viewport: [375, 1100]
layout: {type: grid, columns: {0: 2, 376: 3, 768: 4, 1024: 5}, ratio: "100:133"}
sections:
  - layout: {type: list}
    items: [{ratio: 1, image: Photos/canyon.jpg}]
  - layout: {type: list, minimumHeight: 200}
    items:
      - Canyon at noon. A print on heavy cotton paper, in five warm inks, with a
        white margin for framing. It ships flat, between boards, within three days.
  - header: {text: From the same series, height: 50}
    items: 7
  - header: {text: Recently viewed, height: 50}
    items: 7
variants:
  wide: {viewport: [1024, 2000], scale: 1}
