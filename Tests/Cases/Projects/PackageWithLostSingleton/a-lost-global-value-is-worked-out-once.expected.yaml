why: Swift runs a global's initializer once, however often the global is read.
texts: [Tried 1]
warning: AVAudioUnitEQ
