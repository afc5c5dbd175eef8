// A UIKit with no screen: what collection view layouts touch, under Apple's names, so that they compile and
// run unedited. Apple documents those names, so here only departures have comments, and this folder's
// .swift-format allows both.
//
// Only users' code links this module. TesseraHost compiles it on first use, and TesseraDriver runs it.

@_exported import Observation
@_exported import TesseraFoundation

// On a Mac, this module's CALayer, CGColor and CGPath shadow the system's, because it exports their modules.
#if canImport(QuartzCore)
    @_exported import QuartzCore
#endif
