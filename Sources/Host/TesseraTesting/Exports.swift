// One import gives a test the scene types and the assertions' options.
@_exported import Tessera
@_exported import TesseraSnapshot
