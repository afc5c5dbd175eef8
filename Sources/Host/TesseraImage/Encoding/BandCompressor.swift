import CPNGEncoding
import Synchronization
import TesseraBase
import TesseraSystem

/// Compresses one band after another in the same memory, because fresh pages cost as much as the work.
struct BandCompressor: ~Copyable {
    struct Band: Sendable {
        let firstRow: Int
        let blocks: [UInt8]
        let checksum: UInt32
        let filteredCount: Int
    }

    private let width: Int
    private let compressor: OpaquePointer
    private let memory: UnsafeMutablePointer<UInt8>

    /// Every band of a picture in order, made by one compressor on each core.
    static func compress(width: Int, height: Int, hasAlpha: Bool, source: CompressedImage.RowSource) throws
        -> [Band]
    {
        let rows = Bands(width: width, height: height)
        let next = Atomic(0)
        let shares = try parallelMap(count: min(coreCount, rows.count)) { _ in
            let compressor = try BandCompressor(width: width, rowCount: rows[0].count, hasAlpha: hasAlpha)
            var bands: [Band] = []
            while case let index = next.add(1, ordering: .relaxed).oldValue, index < rows.count {
                bands.append(try compressor.compress(rows[index], source: source))
            }
            return bands
        }
        return shares.joined().sorted { $0.firstRow < $1.firstRow }
    }

    private init(width: Int, rowCount: Int, hasAlpha: Bool) throws {
        guard let compressor = tessera_compressor_create(width, hasAlpha) else { throw PNGEncoder.noMemory }
        self.compressor = compressor
        self.width = width
        memory = .allocate(capacity: tessera_band_headroom(width, rowCount) + rowCount * width * 4)
    }

    deinit {
        tessera_compressor_destroy(compressor)
        memory.deallocate()
    }

    private func compress(_ rows: Range<Int>, source: CompressedImage.RowSource) throws -> Band {
        let pixels = memory + tessera_band_headroom(width, rows.count)
        try source(rows, UnsafeMutableRawBufferPointer(start: pixels, count: rows.count * width * 4))
        let band = tessera_compress_band(compressor, memory, rows.count)
        guard let bytes = band.bytes else { throw PNGEncoder.noMemory }
        return Band(
            firstRow: rows.lowerBound, blocks: Array(UnsafeBufferPointer(start: bytes, count: band.count)),
            checksum: band.checksum, filteredCount: band.filtered_count)
    }
}
