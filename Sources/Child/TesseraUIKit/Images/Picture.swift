import TesseraLayout

/// What an image shows in one appearance. It holds no pixels: the renderer reads the files.
struct Picture {
    enum Source {
        case file(String)
        /// What was drawn in an image context.
        case parts([ViewAttributes])
        case symbol
        /// One of Tessera's own pictures, in place of one that is not here.
        case sample(Int)
    }

    var source: Source
    var size: CGSize
    var scale: CGFloat
    var name: String?
    var isTemplate: Bool = false
    var isMirrored: Bool = false
    var capInsets: UIEdgeInsets = .zero
    /// Whether `size` is only a guess, because the real image is missing.
    var isSizeUnknown: Bool = false
    /// Whether a picture of unknown size is drawn out of shape, as its view would draw the real one.
    var isStretched: Bool = false
    /// The point size and weight of a symbol, at `size`.
    var symbol: ViewSymbol = ViewSymbol(size: 17, weight: 400)
    /// How far the baseline of text beside the picture lies above its bottom edge.
    var baselineOffset: CGFloat?
    /// How far inside a symbol's edges an image view is aligned. For a small symbol, that is outside them.
    var alignmentInsets: UIEdgeInsets = .zero

    init(_ source: Source, size: CGSize, scale: CGFloat = 1, name: String? = nil) {
        self.source = source
        self.size = size
        self.scale = scale
        self.name = name
    }

    /// A picture in a file, with `scale` of its pixels to a point.
    init(file path: String, scale: CGFloat, name: String) throws {
        let size = try platform.assetMeasurer.sizeOfAsset(at: path)
        self.init(
            .file(path), size: CGSize(width: size.width / scale, height: size.height / scale), scale: scale,
            name: name)
    }

    /// A picture outside any catalog, whose name gives its scale. One that cannot be read is a stand-in.
    init(looseFile path: String) {
        let name = String(path.fileName)
        do {
            try self.init(
                file: path, scale: name.contains("@3x") ? 3 : name.contains("@2x") ? 2 : 1, name: name)
        } catch {
            self.init(missing: name, because: error.firstMessage)
        }
    }

    /// One of Tessera's own pictures, whose size is only a guess.
    init(sample number: Int, name: String? = nil) {
        self.init(.sample(number), size: CGSize(width: 44, height: 44), name: name)
        isSizeUnknown = true
    }

    /// A stand-in for an image that cannot be had.
    init(missing name: String, because cause: String) {
        reportStandIn(
            .placeholder, for: "image \(name)", affects: .look,
            "the image \"\(name)\" is a placeholder: \(cause)")
        self.init(sample: name.utf8.reduce(0) { $0 + Int($1) }, name: name)
    }

    var isSymbol: Bool { if case .symbol = source { true } else { false } }

    /// Puts the picture into `layer`, stretched over `rect`.
    func paint(_ layer: inout ViewLayer, in rect: CGRect, tint: Color?) {
        guard rect.width > 0, rect.height > 0, size.width > 0, size.height > 0 else { return }
        guard !isMirrored else {
            var plain = self
            var part = ViewAttributes(className: "Image", frame: rect.model)
            plain.isMirrored = false
            part.transform = Transform(a: -1)
            plain.paint(&part.layer, in: CGRect(origin: .zero, size: rect.size), tint: tint)
            layer.parts.append(part)
            return
        }
        var image = ViewImage(name: name, file: nil, frame: rect.model, tint: tint)
        switch source {
        case .file(let path):
            image.file = path
            if capInsets != .zero {
                image.capInsets = capInsets.model
                image.naturalSize = size.model
            }
        case .parts(let parts):
            var canvas = ViewAttributes(grouping: parts)
            if let tint {
                canvas = ViewAttributes(
                    grouping: [ViewAttributes(filling: CGRect(origin: .zero, size: size), with: tint)],
                    mask: parts)
            }
            canvas.frame =
                CGRect(size: size, center: CGPoint(x: rect.midX, y: rect.midY), transform: .identity).model
            canvas.transform = Transform(a: rect.width / size.width, d: rect.height / size.height)
            canvas.layer.clips = true
            layer.parts.append(canvas)
        case .symbol:
            let zoom = min(rect.width / size.width, rect.height / size.height)
            let drawn = ViewSymbol(size: (symbol.size * zoom * 100).rounded() / 100, weight: symbol.weight)
            let lines = LineSymbol.part(
                for: name ?? "", filling: CGRect(drawn.ink(in: rect.model)), lineWidth: drawn.lineWidth,
                color: tint ?? Color(hex: 0))
            if let lines { layer.parts.append(lines) } else { image.symbol = drawn }
        case .sample(let number):
            layer.parts.append(SamplePicture.part(number: number, in: rect, isStretched: isStretched))
        }
        layer.image = image
    }
}
