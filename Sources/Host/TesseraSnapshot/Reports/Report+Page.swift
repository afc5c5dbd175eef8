import TesseraImage
import TesseraSystem

extension Report {
    /// A page that needs only the pictures beside it, so that it works from a downloaded CI artifact.
    var page: String {
        let ordered = SnapshotResult.Status.allCases.flatMap { status in
            results.filter { $0.status == status }
        }
        let showsPassed = count(.passed) == results.count
        let leftovers = [("Unused references", unused), ("Pruned references", pruned)].filter { !$1.isEmpty }
            .map {
                "<section><h2>\($0)</h2>\(bullets($1))</section>"
            }
        return String(
            template: PackageResources.report_html,
            values: [
                "tally": tally, "showsPassed": showsPassed ? " checked" : "",
                "results": ordered.map(\.article).joined(separator: "\n"),
                "leftovers": leftovers.joined(separator: "\n"),
                "style": String(decoding: PackageResources.report_css, as: UTF8.self),
                "script": String(decoding: PackageResources.report_js, as: UTF8.self),
            ])
    }
}

private func bullets(_ lines: [String]) -> String {
    lines.isEmpty ? "" : "<ul>" + lines.map { "<li>\($0.escapedForMarkup)</li>" }.joined() + "</ul>"
}

extension SnapshotResult {
    fileprivate var article: String {
        let text = message.escapedForMarkup
        let search = ([name, status.rawValue, message] + explanation).joined(separator: " ").escapedForMarkup
        let command = "tessera accept \(name.hasPrefix("-") ? "-- " : "")\(name.quotedForShell)"
            .escapedForMarkup
        return """
            <article class="\(status.rawValue)" data-search="\(search)">
            <h2><span class="status">\(status.rawValue)</span> \(name.escapedForMarkup)</h2>\
            \(status == .error ? "<pre>\(text)</pre>" : text.isEmpty ? "" : "<p>\(text)</p>")\
            \(bullets(explanation))\(figures)\(candidate == nil ? "" : "<p><code>\(command)</code></p>")
            </article>
            """
    }

    /// Each picture lies at the top left of a stage as large as the largest, so that all share one scale.
    private var figures: String {
        guard let width = pictures.values.map(\.size.width).max(),
            let height = pictures.values.map(\.size.height).max()
        else { return "" }
        let figures = Role.allCases.compactMap { role in
            pictures[role].map { picture in
                let url = picture.path.utf8.map { byte in
                    let character = Character(Unicode.Scalar(byte))
                    let isPlain =
                        byte < 128 && (character.isLetter || character.isNumber || "/._-".contains(character))
                    return isPlain ? String(character) : (byte < 16 ? "%0" : "%") + String(byte, radix: 16)
                }.joined()
                return """
                    <figure class="\(role.rawValue)"><figcaption>\(role.rawValue) <small>\(picture.size)</small></figcaption>\
                    <a href="./\(url)"><img src="./\(url)" alt="\(role.rawValue)" loading="lazy" \
                    style="--own:\(picture.size.width)"></a></figure>
                    """
            }
        }
        let isPair = pictures.count == Role.allCases.count
        let slider =
            isPair
            ? #"<input type="range" step="any" aria-label="Expected on the left, actual on the right">"# : ""
        return """
            <div class="pictures\(isPair ? " pair" : "")" style="--width:\(width);--height:\(height)">\
            \(figures.joined())\(slider)</div>
            """
    }
}
