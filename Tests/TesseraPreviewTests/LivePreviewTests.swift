import TesseraSystem
import TestSupport
import Testing

@testable import TesseraPreview

extension LivePreview {
    fileprivate mutating func get(
        _ target: String, headers: String = "Host: localhost:1", method: String = "GET"
    )
        throws -> (status: Substring, text: String)
    {
        let request = try #require(
            HTTPRequest(Array("\(method) \(target) HTTP/1.1\r\n\(headers)\r\n\r\n".utf8)))
        let response = respond(to: request)
        return (response.status.prefix(3), String(decoding: response.body.prefix { $0 != 0 }, as: UTF8.self))
    }
}

private func withPreview(of text: String, _ body: (inout LivePreview, _ folder: String) throws -> Void) throws
{
    try withTemporaryDirectory { folder in
        try Files.write(text, to: folder + "/<s>.yaml")
        var preview = LivePreview([folder + "/<s>.yaml"], view: ViewOptions())
        try body(&preview, folder)
    }
}

private let rows = "{viewport: [50, 100], snap: start, style: {text: blocks}, sections: [{items: 10}]}"

struct LivePreviewTests {
    @Test(arguments: [
        ("/", "Host: 127.0.0.1:8377", "200"), ("/page.js", "HOST: LocalHost", "200"),
        ("/", "Host: example.com", "403"), ("/", "Host: localhost.example.com", "403"),
        ("/", "Host: localhost:1@example.com", "403"), ("/", "Host: example.com\r\nHost: localhost", "403"),
        ("/", "Accept: */*", "403"), ("/frame", "Host: localhost\r\nSec-Fetch-Site: cross-site", "403"),
        ("/%3Cs%3E.yaml", "Host: localhost", "404"), ("/../page.js", "Host: localhost", "404"),
    ])
    func onlyThePreviewIsServedAndOnlyToThisMachine(target: String, headers: String, status: String) throws {
        try withPreview(of: rows) { preview, _ in
            let answer = try preview.get(target, headers: headers)
            #expect(answer.status == status && !answer.text.contains("<s>"))
        }
    }

    @Test(arguments: [
        ("offset=100&from=0", #""offset": 100, "sceneOffset": 0, "maximumOffset": 340, "rest": 88"#),
        ("offset=999&rows=0:5,x:1", #""offset": 340"#),
        ("device=iphone-se&landscape=true", #""viewport": [667, 375]"#),
        ("width=25", #""zoom": 0.5"#), ("offset=nan", #""error": "error: 'offset' is 'nan'"#),
        ("device=a+b%21", "unknown device 'a b!'"),
    ])
    func aFrameIsWhatThePageAskedFor(query: String, expected: String) throws {
        try withPreview(of: rows) { preview, _ in
            let text = try preview.get("/frame?" + query).text
            #expect(text.contains(expected))
        }
    }

    @Test func everyFileThatTheSceneNeedsIsWatched() throws {
        try withPreview(of: "extends: base.yaml") { preview, folder in
            let steps = [
                ("base.yaml", "sections: [{items: {from: items.json}}]", "cannot read"),
                ("items.json", #"["first"]"#, "first"), ("items.json", #"["other"]"#, "other"),
                ("base.yaml", "sections: [", "base.yaml:1:"),
                ("base.yaml", "sections: [{items: [last]}]", "last"),
            ]
            for (name, text, shown) in steps {
                let before = try [preview.get("/revision").text, preview.get("/revision").text]
                try Files.write(text, to: folder + "/" + name)
                let (after, frame) = try (preview.get("/revision").text, preview.get("/frame?width=20").text)
                #expect(
                    before[0] == before[1] && after != before[0] && frame.contains(shown), "\(name): \(text)")
            }
        }
    }

    @Test func aPortInUseIsNamed() throws {
        let scene = [projectPath("Fixtures/prominent-cards.yaml")]
        let server = try PreviewServer(watching: scene)
        let port = try #require(Int(server.url.dropFirst("http://127.0.0.1:".count).dropLast()))
        #expect(
            errorMessage { try PreviewServer(watching: scene, port: port) }.contains("port \(port) is in use")
        )
        server.stop()
        server.run()
    }
}
