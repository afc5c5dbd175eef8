/// Pieces of work in the order in which they run: by their time, and then as they were added.
struct Schedule {
    private var ready: ArraySlice<WorkQueue.Piece> = []
    /// The last comes first, so that the next is cheap to take.
    private var timed: [(due: Nanoseconds, piece: WorkQueue.Piece)] = []

    var readyCount: Int { ready.count }

    /// When the next piece that is still wanted falls due.
    var nextDue: Nanoseconds? {
        mutating get {
            while let last = timed.last, last.piece.work == nil { timed.removeLast() }
            return timed.last?.due
        }
    }

    mutating func add(_ piece: WorkQueue.Piece, at moment: Nanoseconds? = nil) {
        let due = moment ?? piece.due
        guard due > VirtualClock.now else { return ready.append(piece) }
        var range = timed.indices
        while !range.isEmpty {
            let middle = range.lowerBound + range.count / 2
            range = timed[middle].due > due ? middle + 1..<range.upperBound : range.lowerBound..<middle
        }
        timed.insert((due, piece), at: range.lowerBound)
    }

    mutating func release(until moment: Nanoseconds) {
        while let last = timed.last, last.due <= moment { ready.append(timed.removeLast().piece) }
    }

    mutating func takeReady() -> WorkQueue.Piece? { ready.popFirst() }

    mutating func takeReady(where isWanted: (WorkQueue.Piece) -> Bool) -> WorkQueue.Piece? {
        guard let index = ready.firstIndex(where: isWanted) else { return nil }
        return index == ready.startIndex ? ready.popFirst() : ready.remove(at: index)
    }

    /// The pieces are handed back, since freeing one runs the app's `deinit`, which may queue more.
    @discardableResult mutating func dropReady() -> ArraySlice<WorkQueue.Piece> {
        defer { ready = [] }
        return ready
    }
}
