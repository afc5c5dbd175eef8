# nearMiss: three items of 126.7 with gaps of 5 need 390.1.
viewport: [390, 300]
sections:
  - layout: {type: flow, itemSize: [126.7, 126.7], minimumInteritemSpacing: 5, minimumLineSpacing: 5}
    items: 6
