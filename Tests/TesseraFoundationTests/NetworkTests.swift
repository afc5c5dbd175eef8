import TesseraFoundation
import TesseraLayout
import Testing

@MainActor @Suite struct NetworkTests {
    let events: Events = Events()

    private func load(_ address: String, in session: URLSession = URLSession(configuration: .ephemeral))
        throws
    {
        session.dataTask(with: try #require(URL(string: address))) { data, response, error in
            let status = (response as? HTTPURLResponse)?.statusCode ?? (error as? URLError)?.errorCode ?? 0
            events.note("\(status) \(String(decoding: data ?? Data(), as: UTF8.self))")
        }.resume()
    }

    @Test(arguments: [
        ("*/me", "https://a.test/me", true), ("*/me", "https://a.test/me?x=1", false),
        ("https://a.test/*/b*", "https://a.test/x/y/b?c", true), ("*a*a", "a", false),
        ("*?q=green tea", "https://a.test/?q=green%20tea", true), ("*/b?", "https://a.test/bc", false),
    ])
    func onlyAStarIsSpecialInAPattern(pattern: String, address: String, matches: Bool) {
        #expect(NetworkResponse(url: pattern).matches(method: "GET", url: address) == matches)
    }

    @Test func aRecordedAddressMatchesItsQueryInAnyOrder() {
        var recorded = NetworkResponse(url: "https://a.test/x?a=1&b=2", method: "GET")
        recorded.isRecorded = true
        #expect(recorded.matches(method: "get", url: "https://a.test/x?b=2&a=1"))
        #expect(!recorded.matches(method: "GET", url: "https://a.test/x?b=3&a=1"))
    }

    @Test func answersComeAtTheirTimes() throws {
        _ = openWorld(
            responses: [
                NetworkResponse(url: "*/old", status: 302, headers: ["Location": "/new"], delay: 0.25),
                NetworkResponse(url: "*/new", status: 201, delay: 0.5, body: "here"),
                NetworkResponse(url: "*/loop", status: 302, headers: ["Location": "/loop"], delay: 1),
                NetworkResponse(url: "*/slow", delay: 100, body: "late"),
            ], samples: false)
        for path in ["slow", "loop", "old", "absent"] { try load("https://a.test/" + path) }
        WorkQueue.pass(seconds: 200)
        #expect(events.all == ["-1009 @0.0", "201 here@0.75", "-1007 @21.0", "-1001 @60.0"])
    }

    @Test func aDelegateHearsEachEventOnItsQueue() throws {
        final class Listener: NSObject, URLSessionDataDelegate {
            let events: Events = Events()

            func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
                events.note("\(data.count) bytes, main \(Thread.isMainThread)")
            }

            func urlSession(
                _ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?
            ) {
                events.note("done \((error as? URLError)?.errorCode ?? 0)")
            }
        }
        _ = openWorld(responses: [NetworkResponse(url: "*", delay: 0.5, body: "abc")])
        let listener = Listener()
        let session = URLSession(configuration: .ephemeral, delegate: listener, delegateQueue: .main)
        let url = try #require(URL(string: "https://a.test/"))
        session.dataTask(with: url).resume()
        let cancelled = session.dataTask(with: url)
        cancelled.resume()
        WorkQueue.add(after: 0.25, cancelled.cancel)
        WorkQueue.pass(seconds: 1)
        #expect(listener.events.all == ["done -999@0.25", "3 bytes, main true@0.5", "done 0@0.5"])
    }

    @Test func anUnansweredRequestIsNamedWithoutItsSecrets() throws {
        let world = openWorld()
        try load("https://ada:secret@a.test/films?key=secret#secret")
        WorkQueue.drain()
        #expect(world.standIns.map(\.subject) == ["request GET https://a.test/films"])
        #expect(!"\(world.standIns) \(events.all)".contains("secret"))
        #expect(events.all.first?.hasPrefix("200 ") == true)
    }

    @Test func aSamplesLinksLieUnderItsRequest() throws {
        struct Film: Decodable {
            let url: String
            let posterURL: URL
        }
        _ = openWorld()
        let data = try Data(contentsOf: #require(URL(string: "https://a.test/api/films?key=1")))
        let film = try JSONDecoder().decode([Film].self, from: data)[1]
        #expect(film.url == "https://a.test/api/films/2" && film.posterURL.host == "example.com")
    }

    #if !canImport(Network)
        @Test func aPathMonitorFindsWiFiOnce() {
            _ = openWorld()
            let monitors = [NWPathMonitor(), NWPathMonitor(requiredInterfaceType: .cellular)]
            for monitor in monitors {
                monitor.start(queue: .main)
                monitor.pathUpdateHandler = { events.note("\($0.status)") }
            }
            WorkQueue.pass(seconds: 1)
            #expect(events.all == ["satisfied@0.0", "unsatisfied@0.0"])
        }
    #endif

    @Test func aLaterPageOfASampleIsEmpty() throws {
        _ = openWorld()
        let counts = try ["page=1&q=a", "q=a&page=2", "page=1&q=a", "page=1&q=b"].map { query in
            let data = try Data(contentsOf: #require(URL(string: "https://a.test/films?" + query)))
            return try JSONDecoder().decode([String].self, from: data).count
        }
        #expect(counts == [12, 0, 12, 12])
    }
}
