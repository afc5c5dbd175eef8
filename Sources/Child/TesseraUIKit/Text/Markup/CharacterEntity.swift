/// HTML's character references, such as `&amp;` and `&#233;`.
enum CharacterEntity {
    /// Takes the reference that `text` starts with, if it starts with one.
    static func take(from text: inout Substring) -> Character? {
        guard text.first == "&", let end = text.prefix(12).firstIndex(of: ";"),
            let scalar = number(of: text[..<end].dropFirst()).flatMap(Unicode.Scalar.init)
        else { return nil }
        text = text[end...].dropFirst()
        return Character(scalar)
    }

    private static func number(of name: Substring) -> UInt32? {
        if name.lowercased().hasPrefix("#x") { return UInt32(name.dropFirst(2), radix: 16) }
        if name.hasPrefix("#") { return UInt32(name.dropFirst()) }
        // Foundation's XML parser brings libxml2, whose description of an entity starts with its number.
        typealias LookUp = @convention(c) (UnsafePointer<CChar>) -> UnsafePointer<UInt32>?
        guard let address = dlsym(dlopen(nil, RTLD_NOW), "htmlEntityLookup") else {
            fail(.cannotRun, "this toolchain's Foundation has no libxml2, which knows HTML's entities")
        }
        return name.withCString { unsafeBitCast(address, to: LookUp.self)($0)?.pointee }
    }
}
