// The phone is always on Wi-Fi, so that apps which wait for a connection go on to make their requests.

#if !canImport(Network)
    public struct NWInterface: Hashable, Sendable {
        public enum InterfaceType: Sendable { case other, wifi, cellular, wiredEthernet, loopback }

        public let type: InterfaceType = .wifi
        public let name: String = "en0"
    }

    public struct NWPath: Equatable, Sendable {
        public enum Status: Sendable { case satisfied, unsatisfied, requiresConnection }

        public let availableInterfaces: [NWInterface]
        public let isExpensive: Bool = false
        public let isConstrained: Bool = false

        public var status: Status { availableInterfaces.isEmpty ? .unsatisfied : .satisfied }

        public func usesInterfaceType(_ type: NWInterface.InterfaceType) -> Bool {
            availableInterfaces.contains { $0.type == type }
        }
    }

    public final class NWPathMonitor: @unchecked Sendable {
        public let currentPath: NWPath
        public private(set) var queue: DispatchQueue?

        public var pathUpdateHandler: ((NWPath) -> Void)? {
            didSet { announcePath() }
        }

        private var announcement: WorkQueue.Piece?

        public init(prohibitedInterfaceTypes: [NWInterface.InterfaceType]) {
            currentPath = NWPath(
                availableInterfaces: prohibitedInterfaceTypes.contains(.wifi) ? [] : [NWInterface()])
        }

        public convenience init() { self.init(prohibitedInterfaceTypes: []) }

        public convenience init(requiredInterfaceType type: NWInterface.InterfaceType) {
            self.init(prohibitedInterfaceTypes: type == .wifi ? [] : [.wifi])
        }

        public func start(queue: DispatchQueue) {
            self.queue = queue
            announcePath()
        }

        public func cancel() {
            queue = nil
            announcement?.cancel()
        }

        private func announcePath() {
            announcement?.cancel()
            announcement = queue.map { WorkQueue.add(on: $0) { self.pathUpdateHandler?(self.currentPath) } }
        }
    }
#endif
