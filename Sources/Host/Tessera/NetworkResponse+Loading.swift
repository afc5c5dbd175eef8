import TesseraScene

extension NetworkResponse {
    /// The responses in a `.har` file, or in a YAML or JSON file that lists them as a scene does.
    public static func load(_ path: String) throws -> [NetworkResponse] { try all(inFile: path) }
}
