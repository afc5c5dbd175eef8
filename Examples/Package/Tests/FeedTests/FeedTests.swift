import Feed
import TesseraTesting
import Testing

@Test func feedKeepsItsFrames() {
    // Frames hold on every machine; leave `comparing` out to compare pixels.
    assertSnapshot(of: feed, comparing: .layout)
}

@Test func feedHasNoFaults() {
    assertNoLayoutFaults(in: feed, widths: 320...440)
}
