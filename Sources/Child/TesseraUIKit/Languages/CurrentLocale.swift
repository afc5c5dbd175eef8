import TesseraLayout

/// Sets what Foundation itself takes for `Locale.current`, and so the defaults of calendars, formatters and styles.
///
/// On Linux that locale is always `en_001`. No variable or call changes it, and Foundation's own uses of it are bound
/// when it is linked, so they cannot be interposed. But it is one object for the life of the process, and it works
/// all else out from its identifier, when first asked. So it is given another locale's identifier before that.
package enum CurrentLocale {
    /// Call it before anything has been formatted. A process keeps its first locale.
    package static func set(to identifier: String) {
        guard Locale.current.identifier != identifier else { return }
        #if !canImport(Darwin)
            copyIdentity(from: Locale(identifier: identifier), to: .current)
        #endif
        guard Locale.current.identifier != identifier else { return }
        reportStandIn(
            .unsupported, for: "Locale.current", affects: .frames,
            "this toolchain's Foundation keeps the locale \(Locale.current.identifier) in place of \(identifier)"
        )
    }

    /// Copies the stored strings and the calendar. `Mirror` would find them too, a millisecond later.
    private static func copyIdentity(from source: Locale, to target: Locale) {
        guard MemoryLayout<Locale>.size == 2 * MemoryLayout<Int>.size else { return }
        func storage(of locale: Locale) -> AnyObject {
            withUnsafeBytes(of: locale) { $0.load(as: AnyObject.self) }
        }
        let kind: Any.Type = type(of: storage(of: target))
        guard kind == type(of: storage(of: source)) else { return }
        let from = Unmanaged.passUnretained(storage(of: source)).toOpaque()
        let to = Unmanaged.passUnretained(storage(of: target)).toOpaque()
        for index in 0..<storedPropertyCount(of: kind) {
            let offset = storedPropertyOffset(of: kind, at: index)
            var details = StoredPropertyDetails()
            let propertyType = storedPropertyType(of: kind, at: index, details: &details)
            func copy<Value>(_: Value.Type) {
                guard propertyType == Value.self else { return }
                (to + offset).assumingMemoryBound(to: Value.self).pointee = from.load(
                    fromByteOffset: offset, as: Value.self)
            }
            copy(String.self)
            copy(Calendar.Identifier.self)
        }
    }
}

/// Room for what the runtime says of a property: its name, how to free that, and two flags.
private typealias StoredPropertyDetails = SIMD4<Int>

// The runtime's functions behind `Mirror`, which are part of Swift's stable interface.

@_silgen_name("swift_reflectionMirror_recursiveCount")
private func storedPropertyCount(of type: Any.Type) -> Int

@_silgen_name("swift_reflectionMirror_recursiveChildOffset")
private func storedPropertyOffset(of type: Any.Type, at index: Int) -> Int

@_silgen_name("swift_reflectionMirror_recursiveChildMetadata")
private func storedPropertyType(
    of type: Any.Type, at index: Int, details: UnsafeMutablePointer<StoredPropertyDetails>
) -> Any.Type
