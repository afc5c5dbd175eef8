import Combine
import Kingfisher
import NukeExtensions
import SDWebImage
import UIKit

final class Token: NSObject {
    let number: Int

    init(_ number: Int) { self.number = number }
}

actor Counter {
    private var count = 0

    func next() async -> Int {
        await Task.yield()
        count += 1
        return count
    }
}

/// Prints what the app finds of time, chance, tasks and the network.
final class WorldViewController: UIViewController {
    private let start = Date()
    private var subscriptions: Set<AnyCancellable> = []

    override func viewDidLoad() {
        super.viewDidLoad()
        let formatter = DateFormatter()
        formatter.dateFormat = "HH:mm"
        print("clock", formatter.string(from: start))
        let tokens = (0..<20).map(Token.init)
        let byIdentity = Dictionary(uniqueKeysWithValues: tokens.map { (ObjectIdentifier($0), $0.number) })
        print("chance", Set(tokens).map(\.number), Array(byIdentity.values), UUID(), Int.random(in: 0...9999))
        runTasks()
        runThreads()
        loadPictures()
    }

    private func note(_ event: String) {
        print("event", event, Int((Date().timeIntervalSince(start) * 100).rounded()))
    }

    private func runTasks() {
        Task { note("task") }
        DispatchQueue.main.async { self.note("async") }
        let sleeper = Task {
            do { try await Task.sleep(for: .seconds(60)) } catch { note("cancelled") }
        }
        Task {
            let counter = Counter()
            async let first = counter.next()
            async let second = counter.next()
            try await Task.sleep(for: .milliseconds(100), tolerance: .milliseconds(1))
            note("sum \(await first + second)")
            sleeper.cancel()
        }
        Task {
            let ticks = Timer.publish(every: 0.3, on: .main, in: .common).autoconnect().prefix(2)
            for await _ in ticks.values { note("tick") }
        }
        perform(#selector(performed), with: nil, afterDelay: 0.4)
    }

    @objc private func performed() { note("performed") }

    private func runThreads() {
        DispatchQueue.global().async {
            usleep(500_000)
            DispatchQueue.main.async { self.note("slept") }
        }
        DispatchQueue.global().async {
            DispatchSemaphore(value: 0).wait()
            self.note("unreachable")
        }
    }

    private func loadPictures() {
        let url = URL(string: "https://cdn.test/bay.jpg")
        let views = (0..<3).map {
            UIImageView(frame: CGRect(x: 20, y: 100 + 120 * $0, width: 100, height: 100))
        }
        views.forEach(view.addSubview)
        let round = RoundCornerImageProcessor(cornerRadius: 50, targetSize: CGSize(width: 100, height: 100))
        views[0].kf.setImage(with: url, options: [.processor(round)]) { _ in
            self.note("Kingfisher \(views[0].image?.size.width ?? 0)")
        }
        views[1].sd_setImage(with: url) { image, _, _, _ in
            self.note("SDWebImage \(image === views[1].image)")
        }
        NukeExtensions.loadImage(with: url, into: views[2]) { _ in self.note("Nuke \(views[2].image != nil)")
        }
    }
}
