package typealias TextMeasuring = ContentMeasuring
