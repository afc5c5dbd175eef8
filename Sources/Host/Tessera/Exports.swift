// One import gives users the scene types, the attribute list, bitmaps and drawing.
@_exported import TesseraBase
@_exported import TesseraImage
@_exported import TesseraLayout
@_exported import TesseraRender
