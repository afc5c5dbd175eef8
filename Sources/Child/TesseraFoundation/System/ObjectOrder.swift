/// Numbers objects as they are first hashed. An address differs from run to run, and with it the order of a set.
package enum ObjectOrder {
    private struct Entry {
        /// It keeps the memory, though not the object, so that no later object gets the same address.
        unowned let object: AnyObject
        let number: Int
    }

    nonisolated(unsafe) private static var objects: [ObjectIdentifier: Entry] = [:]
    nonisolated(unsafe) private static var types: [ObjectIdentifier: Int] = [:]

    package static func number(of object: AnyObject) -> Int {
        if let entry = objects[ObjectIdentifier(object)] { return entry.number }
        let number = objects.count + types.count
        objects[ObjectIdentifier(object)] = Entry(object: object, number: number)
        return number
    }

    package static func number(ofType type: Any.Type) -> Int {
        if let number = types[ObjectIdentifier(type)] { return number }
        let number = objects.count + types.count
        types[ObjectIdentifier(type)] = number
        return number
    }
}
