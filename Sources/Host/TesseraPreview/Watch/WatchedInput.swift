import TesseraHost
import TesseraSystem

/// An input that is read again whenever it, or a file that it refers to, has changed.
///
/// Files are looked at by name each time. That notices an editor that saves by renaming, and works on
/// shared folders that send no events.
struct WatchedInput {
    private(set) var input: Result<Input, any Error> = .failure(TesseraError("nothing has been read"))
    /// Changes whenever the input does.
    private(set) var revision: Int = 0

    private let operands: [String]
    private let allowsSwift: Bool
    private var stamps: [String: [Int]] = [:]

    init(_ operands: [String], allowsSwift: Bool) {
        self.operands = operands
        self.allowsSwift = allowsSwift
        refresh()
    }

    mutating func refresh() {
        // Input that cannot be read does not say which files it needs, so it is simply tried again.
        let oldFault = fault
        guard oldFault != nil || currentStamps() != stamps else { return }
        // Stamps are taken before reading, so that a save in between is not missed; and a second time if
        // reading shows other files to be needed.
        for _ in 0..<2 {
            stamps = currentStamps()
            input = Result { try Input(operands) }
            if currentStamps() == stamps { break }
        }
        if fault == nil || fault != oldFault { revision += 1 }
    }

    private var fault: String? {
        if case .failure(let error) = input { "\(error)" } else { nil }
    }

    private func currentStamps() -> [String: [Int]] {
        let named = (try? input.get().files) ?? operands
        let folders = named.filter { (allowsSwift || operands.contains($0)) && Files.isDirectory($0) }
        // A screen also shows its app's storyboards, strings and pictures.
        let sources = folders.flatMap { (try? Files.files(under: $0)) ?? [] }
        let all = Set(named + sources + WatchedFiles.paths)
        return Dictionary(uniqueKeysWithValues: all.map { ($0, Files.stamp(of: $0)) })
    }
}
