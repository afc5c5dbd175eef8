import TesseraBuild
import TesseraUIKit

/// The functions with which the rewriter makes samples of the app's own types.
@MainActor enum SampleMakers {
    typealias Maker = @MainActor (_Sample) throws -> Any

    /// Adds them all. Most screens need none, so that waits until one does.
    static var addAll: (() -> Void)?
    fileprivate static var byName: [String: Maker] = [:]
    /// For each type, the names of the makers to try, in order. A protocol's stub comes first.
    fileprivate static var byType: [ObjectIdentifier: (stub: Maker?, names: [String])] = [:]
    private static var samples: [Any] = []

    static func makers(of type: Any.Type) -> [Maker] {
        addAll.take()?()
        guard let entry = byType[ObjectIdentifier(type)] else { return [] }
        return [entry.stub].compactMap { $0 } + entry.names.compactMap { byName[$0] }
    }

    /// The app may hold a sample only weakly, since the screen's owner would have kept it.
    static func keepAlive(_ sample: Any) { samples.append(sample) }
}

extension _App {
    /// Adds the maker of one of the app's types.
    @MainActor public static func addSample<Value>(
        named name: String, maker: @escaping @MainActor (_Sample) throws -> Value
    ) {
        SampleMakers.byName[name] = maker
        SampleMakers.byType[ObjectIdentifier(Value.self)] = (nil, [name])
    }

    /// Says what may stand for a protocol.
    @MainActor public static func addSample(
        of type: Any.Type, stub: (@MainActor (_Sample) -> Any)?, adopters: [String]
    ) {
        SampleMakers.byType[ObjectIdentifier(type)] = (stub, adopters)
    }

    /// Stands for an argument that only the running app has. It traps if there can be no sample.
    @preconcurrency @MainActor public static func sample<Value>(argument site: Int) -> Value {
        guard let value: Value = sample(for: site, as: "argument") else { Traps.raise(.unset(site: site)) }
        return value
    }

    /// Assigns a sample to a property that is still `nil`.
    @MainActor public static func giveSample<Value>(
        _ site: Int, to current: @autoclosure () -> Value?, by assign: (Value) -> Void
    ) {
        guard platform.scene.samples, (try? SkipLog.shared.evaluate(current).get()) == nil,
            let value: Value = sample(for: site, as: "property")
        else { return }
        run(site, assign(value))
    }

    /// Assigns a sample to an array that is still empty.
    @MainActor public static func giveSample<Element>(
        _ site: Int, to current: @autoclosure () -> [Element], by assign: ([Element]) -> Void
    ) {
        guard platform.scene.samples, (try? SkipLog.shared.evaluate(current).get())?.isEmpty == true,
            let value: [Element] = sample(for: site, as: "property"), !value.isEmpty
        else { return }
        run(site, assign(value))
    }

    @MainActor private static func sample<Value>(for number: Int, as role: String) -> Value? {
        guard platform.scene.samples else { return nil }
        let site = Site.all[number]
        // The app's code may trap on what is invented, and that is no crash of the app's.
        SkipLog.shared.judge.hasInventedValues = true
        guard let value: Value = try? _Sample(for: number).make(site.text) else { return nil }
        reportStandIn(
            .sample, for: "\(role) \(site.text)", affects: .frames,
            "the \(role) '\(site.text)' is a sample; preview code can give the real one", file: site.file,
            line: site.line)
        return value
    }
}
