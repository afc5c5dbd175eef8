import TesseraLayout

/// Throws, with the line, if another tool's file is not JSON. FoundationEssentials does not say where a fault is.
package func requireJSONSyntax(of bytes: [UInt8], name: String) throws {
    let reader = Reader(sources: [try SourceText(bytes, name: name, directory: ".")])
    do {
        _ = try JSONParser.parse(source: 0, reader: reader)
    } catch let fault as Fault {
        let line = 1 + bytes.prefix(fault.place.offset).count { $0 == UInt8(ascii: "\n") }
        throw TesseraError(fault.message, at: FilePosition(file: name, line: line))
    }
}
