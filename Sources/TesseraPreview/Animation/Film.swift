import TesseraSystem

/// An animation, drawn and encoded.
package struct Film {
    /// The animated PNG.
    package let bytes: [UInt8]
    /// What the user should know of its text.
    package let warnings: [String]
    /// The size in points.
    let size: Size

    /// The area in which the frames are drawn.
    struct Canvas {
        let size: Size
        let pixelSize: PixelSize
        let isOpaque: Bool
        /// Whether a frame may be smaller, as when a step turns the screen.
        var holdsSmallerFrames: Bool = false
    }

    /// The pixels of all frames together, which take some minutes to draw.
    private static let pixelLimit: Double = 20e9
    /// The pixels that may be in memory at once, unless one frame has more.
    private static let pixelsPerBatch: Int = 32 << 20

    init(
        _ animation: ScrollAnimation, of layout: any PreparedLayout, options: RenderOptions,
        progress: (Int, Int) -> Void = { _, _ in }
    ) throws {
        try animation.validate()
        let track = try Track(layout, section: animation.section)
        let outline = try layout.attributeList(.outline)
        let first = try Drawing(track.layout(at: track.start).attributeList(for: options), options: options)
        let shots = try Timeline(animation, along: track, scale: options.scale ?? outline.scale).shots
        let canvas = Canvas(
            size: first.size, pixelSize: first.pixelSize, isOpaque: options.fillsPicture(of: outline))
        try self.init(
            shots, on: canvas, framesPerSecond: animation.framesPerSecond, options: options,
            progress: progress
        ) {
            try track.layout(at: $0).attributeList(for: options)
        }
    }

    init(
        _ shots: [Timeline.Shot], on canvas: Canvas, framesPerSecond: Int, options: RenderOptions,
        progress: (Int, Int) -> Void, list: (Double) throws -> AttributeList
    ) throws {
        let (pixels, isOpaque) = (canvas.pixelSize.width * canvas.pixelSize.height, canvas.isOpaque)
        guard Double(pixels) * Double(shots.count) <= Self.pixelLimit else {
            throw TesseraError(
                "\(shots.count) frames of \(canvas.pixelSize) pixels are over the limit of 20 gigapixels; "
                    + "lower the scale, the duration or the frame rate")
        }
        var encoder = APNGEncoder(
            size: canvas.pixelSize, hasAlpha: !isOpaque, frameCount: shots.count,
            framesPerSecond: framesPerSecond)
        var (previous, warnings) = (Bitmap?.none, [String]())
        let batchSize = max(1, min(2 * coreCount, Self.pixelsPerBatch / pixels))
        for start in stride(from: 0, to: shots.count, by: batchSize) {
            let batch = Array(shots[start...].prefix(batchSize))
            // A layout of the user's is one process, which is asked in order as UIKit would ask it.
            let lists = try batch.map { try list($0.offset) }
            let drawn = try parallelMap(count: lists.count) { index in
                let drawing = try Drawing(lists[index], options: options)
                guard drawing.pixelSize == canvas.pixelSize || canvas.holdsSmallerFrames else {
                    throw TesseraError("the content changes size as it scrolls; animate just the viewport")
                }
                return (bitmap: try drawing.bitmap().padded(to: canvas.pixelSize), warnings: drawing.warnings)
            }
            let frames = try parallelMap(count: drawn.count) { [previous] index in
                try APNGEncoder.Frame(
                    drawn[index].bitmap, after: index == 0 ? previous : drawn[index - 1].bitmap,
                    hasAlpha: !isOpaque)
            }
            for (frame, shot) in zip(frames, batch) { encoder.append(frame, lasting: shot.frameCount) }
            for warning in drawn.flatMap(\.warnings) where !warnings.contains(warning) {
                warnings.append(warning)
            }
            previous = drawn.last?.bitmap
            progress(start + batch.count, shots.count)
        }
        (bytes, self.warnings, size) = (encoder.finished(), warnings, canvas.size)
    }
}

extension RenderOptions {
    /// Whether a picture of `list` has no transparent part.
    func fillsPicture(of list: AttributeList) -> Bool {
        !transparent && !deviceFrame && list.style.background?.alpha ?? 255 == 255
    }
}

extension ScrollAnimation {
    func validate() throws {
        guard Self.durations.contains(duration) else {
            throw TesseraError("the duration is \(duration); it must be from 0.1 to 60 seconds")
        }
        guard Self.frameRates.contains(framesPerSecond) else {
            throw TesseraError("the frame rate is \(framesPerSecond); it must be from 1 to 60")
        }
    }
}
