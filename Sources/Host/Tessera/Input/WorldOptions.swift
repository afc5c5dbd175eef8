/// What the user wants an app to find around it. Whatever is set here beats the scene.
package struct WorldOptions: Hashable, Sendable {
    package var launch: Bool?
    package var locale: String?
    package var timeZone: String?
    package var date: String?
    package var wait: Double?
    package var seed: Int?
    /// These are tried before the scene's own.
    package var responses: [NetworkResponse] = []
    package var samples: Bool?

    package init() {}

    var flags: [(flag: String, isUsed: Bool)] {
        [
            ("--launch", launch != nil), ("--locale", locale != nil), ("--time-zone", timeZone != nil),
            ("--date", date != nil), ("--wait", wait != nil), ("--seed", seed != nil),
            ("--responses", !responses.isEmpty), ("--samples", samples != nil),
        ]
    }

    func apply(to scene: inout Scene) {
        if let launch { scene.launch = launch }
        if let locale { scene.locale = locale }
        if let timeZone { scene.timeZone = timeZone }
        if let date { scene.date = date }
        if let wait { scene.wait = wait }
        if let seed { scene.seed = seed }
        if let samples { scene.samples = samples }
        scene.responses = responses + scene.responses
    }
}
