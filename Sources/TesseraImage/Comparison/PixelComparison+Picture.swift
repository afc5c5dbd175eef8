import TesseraLayout
import TesseraSystem

extension PixelComparison {
    package static let differentColor: Color = Color(hex: 0xFF0000)
    package static let antialiasedColor: Color = Color(hex: 0xFFC800)
    package static let ignoredColor: Color = Color(hex: 0xCFE3F5)
    package static let outlineColor: Color = Color(hex: 0x1C64F2)

    /// The actual picture in pale grey, with differing pixels in red and a box around each cluster of
    /// them, so that even one is easy to find.
    package func picture() throws -> Bitmap {
        var size = PixelSize(width: max(expected.width, actual.width), height: rows.count)
        // A very wide picture against a very tall one would make a canvas far larger than both.
        if size.width * size.height > 4 * (expected.pixels.count + actual.pixels.count) + 4_000_000 {
            size = actual.size
        }
        try Bitmap.checkSize(width: size.width, height: size.height)
        // Marks grow with the picture, which is seen scaled down to fit a window.
        let line = max(1, min(max(size.width, size.height), 3 * min(size.width, size.height)) / 400)
        let boxes = Self.merged(clusters(gap: line * 10).map { $0.expanded(by: line * 6) })
        return Bitmap(width: size.width, height: size.height) { bytes in
            let canvas = Canvas(pixels: bytes.bindMemory(to: UInt32.self), size: size)
            canvas.fill(withFaded: actual)
            for rect in options.ignoredRects { canvas.fill(rect, with: Self.ignoredColor) }
            for box in boxes { canvas.outline(box, thickness: line, with: Self.outlineColor) }
            for (y, row) in rows.enumerated() {
                for run in row.antialiased {
                    canvas.fill(PixelRect(columns: run, rows: y..<y + 1), with: Self.antialiasedColor)
                }
                for run in row.different {
                    canvas.fill(PixelRect(columns: run, rows: y..<y + 1), with: Self.differentColor)
                }
            }
        }
    }

    /// Boxes that cross would clutter the picture, so they become one. So do more than anyone would count.
    private static func merged(_ boxes: [PixelRect]) -> [PixelRect] {
        guard boxes.count <= 1000 else { return [boxes.reduce(boxes[0]) { $0.union($1) }] }
        var separate: [PixelRect] = []
        for var box in boxes {
            while let index = separate.firstIndex(where: {
                $0.rows.overlaps(box.rows) && $0.columns.overlaps(box.columns)
            }) {
                box = box.union(separate.remove(at: index))
            }
            separate.append(box)
        }
        return separate
    }

    /// The boxes around groups of differing pixels that lie in touching squares of side `gap`.
    private func clusters(gap: Int) -> [PixelRect] {
        // A spare column keeps the end of one row of squares from touching the start of the next.
        let stride = max(expected.width, actual.width) / gap + 2
        var squares: [Int: PixelRect] = [:]
        for top in Swift.stride(from: 0, to: rows.count, by: gap) {
            var band = [PixelRect?](repeating: nil, count: stride)
            for y in top..<min(rows.count, top + gap) {
                for run in rows[y].different {
                    let rect = PixelRect(columns: run, rows: y..<y + 1)
                    for column in (run.lowerBound / gap)...((run.upperBound - 1) / gap) {
                        band[column] = rect.union(band[column])
                    }
                }
            }
            for (column, rect) in band.enumerated() where rect != nil {
                squares[top / gap * stride + column] = rect
            }
        }
        let steps = [-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1]
        return squares.keys.sorted().compactMap { seed in
            var (box, pending) = (PixelRect?.none, [seed])
            while let square = pending.popLast() {
                guard let rect = squares.removeValue(forKey: square) else { continue }
                box = rect.union(box)
                pending += steps.map { square + $0 }
            }
            return box
        }
    }
}

/// Borrowed pixels to paint on. Whatever falls outside them is dropped.
private struct Canvas {
    var pixels: UnsafeMutableBufferPointer<UInt32>
    var size: PixelSize

    func fill(withFaded picture: Bitmap) {
        if picture.size != size { pixels.update(repeating: .max) }
        picture.withPackedPixels { source in
            guard let source = source.baseAddress, let target = pixels.baseAddress else { return }
            let width = picture.width
            for y in 0..<picture.height {
                let (from, to) = (source + y * width, target + y * size.width)
                if y > 0, memcmp(from, from - width, width * 4) == 0 {
                    to.update(from: to - size.width, count: width)
                    continue
                }
                var (last, faded) = (~from[0], UInt32.max)
                for x in 0..<width {
                    if from[x] != last {
                        last = from[x]
                        faded = (0xFF00_0000 | (255 - (255 - Pixel(last).gray) / 3) * 0x010101).littleEndian
                    }
                    to[x] = faded
                }
            }
        }
    }

    func fill(_ rect: PixelRect, with color: Color) {
        let columns = rect.columns.clamped(to: 0..<size.width)
        for y in rect.rows.clamped(to: 0..<size.height) {
            pixels.baseAddress?.advanced(by: y * size.width + columns.lowerBound)
                .update(repeating: color.packed, count: columns.count)
        }
    }

    func outline(_ rect: PixelRect, thickness: Int, with color: Color) {
        for rows in [rect.rows.prefix(thickness), rect.rows.suffix(thickness)] {
            fill(PixelRect(columns: rect.columns, rows: rows), with: color)
        }
        for columns in [rect.columns.prefix(thickness), rect.columns.suffix(thickness)] {
            fill(PixelRect(columns: columns, rows: rect.rows), with: color)
        }
    }
}
