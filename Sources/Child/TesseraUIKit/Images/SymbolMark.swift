import TesseraLayout

/// What is drawn for an SF Symbol, which may not be shipped: a neutral mark of about its size.
enum SymbolMark {
    /// Lines through points of a unit square, for the few symbols that are only lines.
    private static let strokes: [String: [[(x: CGFloat, y: CGFloat)]]] = [
        "chevron.right": [[(0, 0), (1, 0.5), (0, 1)]], "chevron.left": [[(1, 0), (0, 0.5), (1, 1)]],
        "chevron.forward": [[(0, 0), (1, 0.5), (0, 1)]], "chevron.backward": [[(1, 0), (0, 0.5), (1, 1)]],
        "chevron.down": [[(0, 0), (0.5, 1), (1, 0)]], "chevron.up": [[(0, 1), (0.5, 0), (1, 1)]],
        "checkmark": [[(0, 0.55), (0.36, 1), (1, 0)]], "xmark": [[(0, 0), (1, 1)], [(1, 0), (0, 1)]],
        "plus": [[(0.5, 0), (0.5, 1)], [(0, 0.5), (1, 0.5)]], "minus": [[(0, 0.5), (1, 0.5)]],
        "line.3.horizontal": [[(0, 0.15), (1, 0.15)], [(0, 0.5), (1, 0.5)], [(0, 0.85), (1, 0.85)]],
    ]

    static func size(of name: String, pointSize: CGFloat) -> CGSize {
        let ems: (width: CGFloat, height: CGFloat) =
            switch name {
            case "chevron.down", "chevron.up": (1.1, 0.62)
            case _ where name.hasPrefix("chevron") && strokes[name] != nil: (0.75, 1)
            case _ where strokes[name] != nil: (1.06, 0.96)
            default: (1.18, 1.12)
            }
        let scale = platform.scene.scale
        return CGSize(
            width: Double(ems.width * pointSize).roundedToPixel(scale: scale),
            height: Double(ems.height * pointSize).roundedToPixel(scale: scale))
    }

    static func part(for name: String, in rect: CGRect, weight: CGFloat, color: Color) -> ViewAttributes {
        let side = min(rect.width, rect.height)
        let width = max(rect.width, rect.height) * 0.085 * weight
        if let lines = strokes[name] {
            let box = rect.insetBy(dx: side * 0.2, dy: side * 0.17)
            let points = lines.map {
                $0.map { CGPoint(x: box.minX + $0.x * box.width, y: box.minY + $0.y * box.height) }
            }
            return ViewAttributes(stroking: points, width: width * 1.15, with: color)
        }
        let box = CGRect(x: rect.midX, y: rect.midY, width: 0, height: 0).insetBy(
            dx: -side * 0.4, dy: -side * 0.4)
        let words = name.split(separator: ".")
        var path = ViewPath(rect: box, radius: side * (words.contains("circle") ? 0.5 : 0.24))
        if name == "play" || name == "play.fill" {
            // A square would read as "stop".
            let left = box.minX + side * 0.12
            path = ViewPath(through: [
                CGPoint(x: left, y: box.minY), CGPoint(x: box.maxX, y: box.midY),
                CGPoint(x: left, y: box.maxY),
            ])
            path.segments.append(.close)
        }
        return ViewAttributes(
            ViewShape(path: path, fill: words.contains("fill") ? color : nil, stroke: color, lineWidth: width)
        )
    }
}

/// A plain landscape, in one of several colours, for an image that is not here.
enum SamplePicture {
    private static let skies: [(top: UInt32, bottom: UInt32)] = [
        (0xB3_D4FB, 0x89_AFF9), (0xFA_C7B3, 0xF3_9783), (0xAC_E6D3, 0x69_CDA1), (0xD3_C9F8, 0xC0_9DEA),
        (0xF6_E1B2, 0xEB_B767), (0xAD_E1F2, 0x62_C5D6), (0xFA_C3D2, 0xEA_94BD),
    ]

    /// The picture is square. Unless it `isStretched` over `rect`, its hills keep their shape.
    static func part(number: Int, in rect: CGRect, isStretched: Bool) -> ViewAttributes {
        let sky = skies[Int(number.magnitude % UInt(skies.count))]
        var part = ViewAttributes(className: "Sample", frame: rect.model)
        part.layer.gradient = ViewGradient(
            colors: [Color(hex: sky.top), Color(hex: sky.bottom)], locations: [0, 1], start: .zero,
            end: Point(x: 1, y: 1))
        let side = min(rect.width, rect.height, 160) * 0.42
        let corners: [(CGFloat, CGFloat)] = [(0, 0.85), (0.33, 0.36), (0.55, 0.66), (0.7, 0.5), (1, 0.85)]
        var path = ViewPath(through: corners.map { CGPoint(x: $0, y: $1) })
        path.segments +=
            [.close] + ViewPath(ellipseIn: CGRect(x: 0.64, y: 0.14, width: 0.2, height: 0.2)).segments
        let zoom = side / min(rect.width, rect.height)
        let size =
            isStretched
            ? CGSize(width: rect.width * zoom, height: rect.height * zoom) : CGSize(width: side, height: side)
        let place = CGAffineTransform(
            a: size.width, b: 0, c: 0, d: size.height, tx: (rect.width - size.width) / 2,
            ty: (rect.height - size.height) / 2)
        part.layer.shape = ViewShape(path: path.applying(place), fill: Color(hex: 0xFF_FFFF, alpha: 150))
        return part
    }
}
