import CDeflate
import TesseraImage
import TestSupport

/// A PNG of random samples, written straight from the specification, with the pixels that it should give.
struct SamplePNG {
    var chunks: [(type: String, data: [UInt8])] = []
    var expected: Bitmap

    var bytes: [UInt8] { Self.file(chunks) }

    init(colorType: UInt8 = 6, depth: Int = 8, interlaced: Bool = false, seed: Int = 1) {
        var random = SeededRandom(seed: seed)
        let (width, height) = (random.int(1...19), random.int(1...19))
        let channels = [0: 1, 2: 3, 3: 1, 4: 2, 6: 4][colorType]!
        let top = (1 << depth) - 1
        var samples: [[[Int]]] = []
        for y in 0..<height {
            let fresh = (0..<width).map { _ in (0..<channels).map { _ in random.int(0...top) } }
            samples.append(y > 0 && random.bool() ? samples[y - 1] : fresh)
        }
        let palette = (0...min(top, 255)).map { _ in (0..<4).map { _ in UInt8(random.int(0...255)) } }
        let keyedOut = colorType <= 2 && random.bool() ? samples[0][0] : nil
        let pixels = samples.joined().flatMap { pixel -> [UInt8] in
            if colorType == 3 { return palette[pixel[0]] }
            let values = pixel.map { UInt8(depth == 16 ? $0 >> 8 : $0 * 255 / top) }
            let color = channels < 3 ? [values[0], values[0], values[0]] : Array(values[..<3])
            return color + [colorType >= 4 ? values[channels - 1] : pixel == keyedOut ? 0 : 255]
        }
        expected = Bitmap(width: width, height: height, pixels: pixels)

        let adam7 = [
            [0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2],
        ]
        var data: [UInt8] = []
        for pass in interlaced ? adam7 : [[0, 0, 1, 1]] where pass[0] < width {
            var above: [UInt8] = []
            for y in stride(from: pass[1], to: height, by: pass[3]) {
                let row = Self.pack(
                    stride(from: pass[0], to: width, by: pass[2]).flatMap { samples[y][$0] }, depth)
                data += Self.filter(row, above, type: random.int(0...4), step: max(1, channels * depth / 8))
                above = row
            }
        }
        chunks = [
            ("IHDR", Self.pack([width, height], 32) + [UInt8(depth), colorType, 0, 0, interlaced ? 1 : 0])
        ]
        chunks.append(("gAMA", Self.pack([100_000], 32)))
        if colorType == 3 {
            chunks += [("PLTE", palette.flatMap { $0[..<3] }), ("tRNS", palette.map { $0[3] })]
        }
        if let keyedOut { chunks.append(("tRNS", Self.pack(keyedOut, 16))) }
        let stream = Self.deflate(data)
        chunks += [("IDAT", Array(stream[..<3])), ("IDAT", Array(stream[3...])), ("IEND", [])]
    }

    static func file(_ chunks: [(type: String, data: [UInt8])]) -> [UInt8] {
        chunks.reduce(into: [0x89, 0x50, 0x4E, 0x47, 13, 10, 26, 10]) { bytes, chunk in
            let body = Array(chunk.type.utf8) + chunk.data
            bytes +=
                pack([chunk.data.count], 32) + body + pack([Int(libdeflate_crc32(0, body, body.count))], 32)
        }
    }

    static func pack(_ numbers: [Int], _ depth: Int) -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: (numbers.count * depth + 7) / 8)
        for bit in 0..<numbers.count * depth where numbers[bit / depth] >> (depth - 1 - bit % depth) & 1 == 1
        {
            bytes[bit / 8] |= 0x80 >> (bit % 8)
        }
        return bytes
    }

    static func deflate(_ data: [UInt8]) -> [UInt8] {
        let compressor = libdeflate_alloc_compressor(6)
        defer { libdeflate_free_compressor(compressor) }
        var stream = [UInt8](repeating: 0, count: data.count + 1000)
        let count = libdeflate_zlib_compress(compressor, data, data.count, &stream, stream.count)
        return Array(stream[..<count])
    }

    private static func filter(_ row: [UInt8], _ above: [UInt8], type: Int, step: Int) -> [UInt8] {
        func byte(_ line: [UInt8], _ index: Int) -> Int {
            line.indices.contains(index) ? Int(line[index]) : 0
        }
        let filtered = row.indices.map { index -> UInt8 in
            let (left, up, corner) = (byte(row, index - step), byte(above, index), byte(above, index - step))
            let estimate = left + up - corner
            let nearest = [left, up, corner].min { abs($0 - estimate) < abs($1 - estimate) }!
            return row[index] &- UInt8([0, left, up, (left + up) / 2, nearest][type])
        }
        return [UInt8(type)] + filtered
    }
}
