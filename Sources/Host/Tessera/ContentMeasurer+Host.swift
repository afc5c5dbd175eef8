// Users' layouts measure their strings with the same fonts that draw them.
extension ContentMeasurer: TextMeasuring {}
