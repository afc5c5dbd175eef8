import TesseraUIKit

// swift-format-ignore: TypeNamesShouldBeCapitalized
/// The box in which the rewriter puts a property, an argument or a local. It may have no value, and then traps
/// only when it is read.
@propertyWrapper public final class _Stored<Value> {
    private var value: Value?
    /// Why there is no value.
    private var trap: Trap?
    /// The property's site, if the layout reads it and it starts as `nil` or empty.
    private var watchedSite: Int?

    /// Takes an initial value, unless finding it traps.
    public init(wrappedValue: @autoclosure () -> Value, _ site: Int) {
        take(SkipLog.shared.attempt(site: site, wrappedValue))
    }

    /// Takes an argument. Going without it is no skip, since nothing may ever read it.
    public init(wrappedValue: @autoclosure () -> Value, argument site: Int) {
        take(SkipLog.shared.run(wrappedValue))
    }

    /// Takes an empty initial value, and reports it if a layout reads it before the app has filled it.
    public init(wrappedValue: Value, watched site: Int) { (value, watchedSite) = (.some(wrappedValue), site) }

    /// Starts with no value.
    public init(unset site: Int) {
        trap = Site.all[site].reason == nil ? .unset(site: site) : .lost(site: site)
    }

    /// The value.
    public var wrappedValue: Value {
        get {
            guard let value else { Traps.raise(trap ?? .crash("a property has no value", at: nil)) }
            if let watchedSite, let kind = emptiness(of: value) {
                SkipLog.shared.noteEmptyRead(of: watchedSite, isOptional: kind == .optional)
            }
            return value
        }
        set {
            value = .some(newValue)
            guard let site = watchedSite, emptiness(of: newValue) == nil else { return }
            SkipLog.shared.emptyReads.remove(site)
            watchedSite = nil
        }
    }

    private func take(_ result: Result<Value, Trap>) {
        switch result {
        case .success(let initial): value = .some(initial)
        case .failure(let cause): trap = cause
        }
    }

    /// The kind of container that `value` is, if it holds nothing.
    private func emptiness(of value: Value) -> Mirror.DisplayStyle? {
        let mirror = Mirror(reflecting: value)
        return mirror.children.isEmpty ? mirror.displayStyle : nil
    }
}

// swift-format-ignore: TypeNamesShouldBeCapitalized
/// Lets a box of an optional name the type inside it.
public protocol _OptionalValue {
    associatedtype Wrapped
    /// The value as a plain optional.
    var _optional: Wrapped? { get set }
}

extension Optional: _OptionalValue {
    /// The value itself.
    public var _optional: Wrapped? {
        get { self }
        set { self = newValue }
    }
}

extension _Stored where Value: _OptionalValue {
    /// The value of a property whose type ends in `!`.
    public var implicitlyUnwrapped: Value.Wrapped! {
        get { wrappedValue._optional }
        set {
            var whole = wrappedValue
            whole._optional = newValue
            wrappedValue = whole
        }
    }
}
