import TesseraHost

extension Scene {
    /// What shows any moment of the scene's steps.
    package func stepPlayer() throws -> StepPlayer {
        let measurer = ContentMeasurer()
        return try StepPlayer(steps) {
            guard swiftLayout != nil else { return try LivingScene(self, measuring: measurer) }
            return try HostedScene(scene: self, measuring: measurer)
        }
    }
}
