# Tags that size themselves, one of them long enough to wrap.
viewport: [375, 310]
sections:
  - layout: {type: flow, itemSize: automatic, alignment: leading,
             minimumLineSpacing: 8, minimumInteritemSpacing: 8, sectionInset: 16}
    items: {from: _tags.json}
variants:
  blocks: {style: {text: blocks}}
  rtl: {layoutDirection: rtl}
