private let unavailable: TesseraError = TesseraError("this build cannot run Swift layouts")

func hostedLayout(scene: Scene, measuring: any ContentMeasuring) throws -> any PreparedLayout {
    throw unavailable
}
func swiftLayoutFindings(in scene: Scene, measuring: any ContentMeasuring) throws -> [Finding] {
    throw unavailable
}

extension Scene {
    static func sample(for layout: SwiftLayout) -> Scene { Scene(swiftLayout: layout) }
}
