// Scenes and layouts are made of the base module's types, so every file here and every importer gets them.
@_exported import TesseraBase
