import TesseraSystem

extension EncodedAnimation {
    /// Scrolls the scene, or if it has steps and the animation names no scroll, plays them.
    init(
        _ animation: ScrollAnimation, of scene: Scene, options: RenderOptions,
        progress: (Int, Int) -> Void = { _, _ in }
    ) throws {
        guard !scene.steps.isEmpty, animation.destination == nil, animation.section == nil else {
            try self.init(animation, of: scene.prepare(), options: options, progress: progress)
            return
        }
        try animation.validate()
        let end = scene.step ?? Double(scene.steps.count)
        var player = try scene.stepPlayer()
        _ = try player.layout(at: end)
        // The lists are made in order, since a layout cannot be taken back through a step.
        let pictures = Timeline(animation, throughStepsTo: end).pictures
        var lists: [Double: AttributeList] = [:]
        for moment in Set(pictures.map(\.offset)).sorted() {
            lists[moment] = try player.layout(at: moment).attributeList(for: options)
        }
        let sizes = try lists.values.map { try Drawing($0, options: options) }.map { ($0.size, $0.pixelSize) }
        let canvas = Canvas(
            size: Size(width: sizes.map(\.0.width).max() ?? 1, height: sizes.map(\.0.height).max() ?? 1),
            pixelSize: PixelSize(
                width: sizes.map(\.1.width).max() ?? 1, height: sizes.map(\.1.height).max() ?? 1),
            isOpaque: Set(sizes.map { [$0.1.width, $0.1.height] }).count == 1
                && lists.values.allSatisfy(options.fillsPicture),
            holdsSmallerFrames: true)
        try self.init(
            animation, showing: pictures, on: canvas, options: options,
            progress: progress
        ) {
            try lists[$0] ?? player.layout(at: $0).attributeList(for: options)
        }
    }
}

extension Bitmap {
    /// The bitmap in the top left corner of a transparent one that is at least as large.
    func padded(to size: PixelSize) -> Bitmap {
        guard width != size.width || height != size.height else { return self }
        var padded = [UInt8](repeating: 0, count: size.width * size.height * 4)
        for row in 0..<height {
            let start = row * size.width * 4
            padded.replaceSubrange(
                start..<start + width * 4, with: pixels[row * width * 4..<(row + 1) * width * 4])
        }
        return Bitmap(width: size.width, height: size.height, pixels: padded)
    }
}
