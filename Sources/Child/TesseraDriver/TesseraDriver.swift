// The side of Tessera that runs in the app's process: it opens a layout or a screen, and answers the host.
//
// The rewriter gives each of the app's files this one import, which brings the headless UIKit with it.

@_exported import TesseraUIKit
