import TesseraLayout
import TesseraScene
import TestSupport
import Testing

private func world(_ text: String, in directory: String = ".", variant: String? = nil) throws -> Scene {
    try SceneFile(text: text, name: "s.yaml", directory: directory, checkPhoto: nil).scene(variant: variant)
}

@Test func worldKeysAreReadAndVary() throws {
    let text = """
        launch: false
        locale: de_CH
        timeZone: Europe/Zurich
        date: 2024-03-10T13:00:00+01:00
        wait: 2.5s
        seed: 7
        samples: false
        variants: {later: {wait: 60, layoutDirection: ltr}}
        """
    let scene = try world(text)
    #expect(!scene.launch && !scene.samples)
    #expect(scene.locale == "de_CH" && scene.timeZone == "Europe/Zurich")
    #expect(scene.startTime == 1_710_072_000 && scene.wait == 2.5 && scene.seed == 7)
    #expect(scene.givenLayoutDirection == nil)
    let later = try world(text, variant: "later")
    #expect(later.wait == 60 && later.givenLayoutDirection == .leftToRight)
}

/// The seconds are those that GNU date gives.
@Test(arguments: [
    ("1970-01-01", 0.0), ("2025-09-09T09:41:00Z", 1_757_410_860), ("2000-02-29 23:59", 951_868_740),
    ("1969-12-31T18:29:59.5-0530", -0.5),
])
func datesAreCountedFrom1970(text: String, seconds: Double) {
    #expect(WorldSettings.seconds(since1970: text) == seconds)
}

@Test(arguments: [
    "date: 2025-02-30", "date: 1900-02-29", "date: tomorrow", "date: 2025-09-09T25:00", "locale: german",
    "locale: de DE", "timeZone: ../etc", "wait: -1", "seed: 1.5", "responses: {url: x, file: absent.json}",
    "responses: {url: x, status: 99}", "responses: {url: x, body: a, error: offline}", "responses: {body: a}",
])
func badWorldKeysAreErrorsAtTheirLine(line: String) {
    #expect(errors("scale: 2\n" + line, name: "s.yaml").contains("s.yaml:2:"))
}

@Test func archivesAndListsStandAmongResponses() throws {
    let archive = """
        {"log": {"entries": [
         {"request": {"method": "GET", "url": "https://a.test/x?k=1"}, "response": {"status": 200,
          "headers": [{"name": "Content-Encoding", "value": "gzip"}],
          "content": {"mimeType": "text/plain", "encoding": "base64", "text": "aGk="}}},
         {"request": {"method": "GET", "url": "https://a.test/blocked"}, "response": {"status": 0}},
         {"request": {"url": "https://a.test/unsaved"}, "response": {"status": 200, "content": {"size": 9}}}
        ]}}
        """
    try withFiles(["a.har": archive, "more.yaml": "- {url: '*', error: timeout}"]) { directory in
        let text = "responses: [{url: '*/me', body: Ada, delay: 2}, a.har, more.yaml]"
        let responses = try world(text, in: directory).responses
        #expect(responses.map(\.url) == ["*/me", "https://a.test/x?k=1", "*"])
        #expect(responses.map(\.body) == [Array("Ada".utf8), Array("hi".utf8), nil])
        #expect(responses[1].headers == ["Content-Type": "text/plain"])
        #expect(responses[0].delay == 2 && responses[2].error == .timeout)
    }
}

@Test func aBrokenArchiveIsNeverQuoted() throws {
    try withFiles(["a.har": "{\"log\":\n{\"cookie\": \"secret\" secret}}"]) { directory in
        let message = errors("\nresponses: a.har", name: "s.yaml", in: directory)
        #expect(message.contains("s.yaml:2:") && message.contains("a.har:2"))
        #expect(!message.contains("secret"))
    }
}
