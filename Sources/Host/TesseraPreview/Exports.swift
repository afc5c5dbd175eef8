// Previews are made of scenes and attribute lists, so one import gives both.
@_exported import Tessera
