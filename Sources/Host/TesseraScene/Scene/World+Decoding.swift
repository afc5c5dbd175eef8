import TesseraLayout
import TesseraSystem

extension Scene {
    /// Reads the keys that say what an app finds around it.
    mutating func readWorld(from fields: inout Fields) {
        launch ?= fields["launch"]?.bool()
        if let field = fields["locale"] {
            locale = field.text(as: WorldSettings.localeForm, where: WorldSettings.isLocale)
            localePosition = field.reader.position(of: field.node.place)
        }
        if let field = fields["timeZone"] {
            timeZone ?= field.text(as: WorldSettings.timeZoneForm, where: WorldSettings.isTimeZone)
            timeZonePosition = field.reader.position(of: field.node.place)
        }
        date
            ?= fields["date"]?.text(as: WorldSettings.dateForm) {
                WorldSettings.seconds(since1970: $0) != nil
            }
        wait ?= fields["wait"]?.number(.seconds)
        seed ?= fields["seed"]?.integer()
        responses ?= fields["responses"]?.responses(mayNameLists: true)
        samples ?= fields["samples"]?.bool()
    }
}

extension Quantity {
    static let seconds: Quantity = Quantity(
        range: 0...Limits.length, unit: "s", name: "a number of seconds, 0 or more")
}

extension NetworkResponse {
    /// The responses in a HAR file, or in a YAML or JSON file that lists them as a scene does.
    package static func all(inFile path: String) throws -> [NetworkResponse] {
        guard !HARFile.recognizes(path) else { return try HARFile(path: path).responses() }
        let bytes = try Files.read(path, limit: Limits.sceneBytes)
        let reader = Reader(sources: [try SourceText(bytes, name: path, directory: Path.directory(path))])
        return try reader.finish {
            Field(node: try reader.parse(source: 0), key: "responses", reader: reader).responses(
                mayNameLists: false)
        }
    }
}

extension Field {
    fileprivate func text(as form: String, where isValid: (String) -> Bool) -> String? {
        guard let text = node.scalar, isValid(text) else { return reject(form) }
        return text
    }

    /// A file of responses names no other such file, so that no files can go in a circle.
    fileprivate func responses(mayNameLists: Bool) -> [NetworkResponse]? {
        let groups: [[NetworkResponse]]? = oneOrMore { entry in
            guard entry.node.scalar != nil else { return entry.response().map { [$0] } }
            guard let path = entry.existingFile() else { return nil }
            guard HARFile.recognizes(path) else {
                guard mayNameLists else { return entry.reject("a response or a .har file") }
                return entry.tree(ofFile: path).flatMap { part($0).responses(mayNameLists: false) }
            }
            do {
                return try HARFile(path: path).responses()
            } catch {
                return entry.unusable(error.firstMessage)
            }
        }
        return groups.map { Array($0.joined()) }
    }

    private func response() -> NetworkResponse? {
        map("a response") { fields in
            let url = fields.required("url", as: "\"https://api.example.com/books*\"")?.text()
            let method = fields["method"]?.text()
            let status = fields["status"]?.status()
            let headers = fields["headers"]?.headers()
            let delay = fields["delay"]?.number(.seconds)
            let file = fields["file"]
            let body = fields["body"]
            let error = fields["error"]
            fields.refuse(body, beside: file)
            fields.refuse(error, beside: file ?? body)
            return NetworkResponse(
                url: url ?? "", method: method, status: status ?? 200, headers: headers ?? [:],
                delay: delay ?? 0, file: file?.existingFile(), body: body?.text(), error: error?.choice())
        }
    }

    private func status() -> Int? {
        guard let status = integer() else { return nil }
        return NetworkResponse.statuses.contains(status) ? status : reject("a number from 100 to 599")
    }

    private func headers() -> [String: String]? {
        guard let entries = node.entries else { return reject("a map such as {Content-Type: text/plain}") }
        let pairs = entries.filter { !$0.value.isNull }.map { ($0.key, part($0.value).text() ?? "") }
        return Dictionary(pairs) { first, _ in first }
    }
}
