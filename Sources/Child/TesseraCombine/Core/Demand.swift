import TesseraFoundation

extension Subscribers {
    public struct Demand: Hashable, Comparable, Sendable, CustomStringConvertible {
        /// `nil` if it is unlimited.
        public let max: Int?

        public static let unlimited: Demand = Demand(max: nil)
        public static let none: Demand = Demand(max: 0)

        public static func max(_ count: Int) -> Demand {
            guard count >= 0 else { World.current.fail(.crash, "a demand cannot be negative") }
            return Demand(max: count)
        }

        public var description: String { max.map { "max(\($0))" } ?? "unlimited" }

        public static func + (first: Demand, second: Demand) -> Demand {
            second.max.map { first + $0 } ?? .unlimited
        }
        public static func - (first: Demand, count: Int) -> Demand { first + -count }
        public static func * (first: Demand, count: Int) -> Demand {
            first.changed { $0.multipliedReportingOverflow(by: count) }
        }
        public static func + (first: Demand, count: Int) -> Demand {
            first.changed { $0.addingReportingOverflow(count) }
        }

        public static func - (first: Demand, second: Demand) -> Demand {
            second.max.map { first - $0 } ?? (first.max == nil ? .unlimited : .none)
        }

        public static func += (first: inout Demand, second: Demand) { first = first + second }
        public static func += (first: inout Demand, count: Int) { first = first + count }
        public static func -= (first: inout Demand, second: Demand) { first = first - second }
        public static func -= (first: inout Demand, count: Int) { first = first - count }
        public static func *= (first: inout Demand, count: Int) { first = first * count }

        public static func < (first: Demand, second: Demand) -> Bool {
            first.max.map { second > $0 } ?? false
        }
        public static func > (demand: Demand, count: Int) -> Bool { demand.max.map { $0 > count } ?? true }
        public static func >= (demand: Demand, count: Int) -> Bool { demand.max.map { $0 >= count } ?? true }
        public static func < (demand: Demand, count: Int) -> Bool { !(demand >= count) }
        public static func <= (demand: Demand, count: Int) -> Bool { !(demand > count) }
        public static func == (demand: Demand, count: Int) -> Bool { demand.max == count }
        public static func != (demand: Demand, count: Int) -> Bool { demand.max != count }
        public static func < (count: Int, demand: Demand) -> Bool { demand > count }
        public static func <= (count: Int, demand: Demand) -> Bool { demand >= count }
        public static func > (count: Int, demand: Demand) -> Bool { demand < count }
        public static func >= (count: Int, demand: Demand) -> Bool { demand <= count }
        public static func == (count: Int, demand: Demand) -> Bool { demand == count }
        public static func != (count: Int, demand: Demand) -> Bool { demand != count }

        private func changed(by change: (Int) -> (partialValue: Int, overflow: Bool)) -> Demand {
            guard let result = max.map(change), !result.overflow else { return .unlimited }
            return Demand(max: Swift.max(0, result.partialValue))
        }
    }
}
