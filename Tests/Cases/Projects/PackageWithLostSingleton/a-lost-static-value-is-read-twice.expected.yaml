why: The package's singleton cannot be made here, so both reads are skipped, and the statement after them runs.
texts: [After both]
warning: AVAudioUnitEQ
