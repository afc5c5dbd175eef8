import Combine
import Foundation

struct Stop: Decodable, Hashable {
    let title: String
    let city: String
    let date: Date
    let photoURL: URL
}

/// Asks the post office where a card has been.
final class DeliveryModel {
    enum State {
        case loading
        case loaded([Stop])
        case failed(String)
    }

    @Published var recipient: String = "Grandma"
    @Published private(set) var state: State = .loading

    init() {
        $recipient
            .debounce(for: .milliseconds(200), scheduler: DispatchQueue.main)
            .map(Self.journey)
            .switchToLatest()
            .receive(on: DispatchQueue.main)
            .assign(to: &$state)
    }

    private static func journey(to recipient: String) -> AnyPublisher<State, Never> {
        var address = URL(string: "https://post.example.com/journeys")!
        address.append(queryItems: [URLQueryItem(name: "to", value: recipient)])
        let decoder = JSONDecoder()
        decoder.dateDecodingStrategy = .iso8601
        return URLSession.shared.dataTaskPublisher(for: address)
            .map(\.data)
            .decode(type: [Stop].self, decoder: decoder)
            .map(State.loaded)
            .catch { Just(State.failed($0.localizedDescription)) }
            .eraseToAnyPublisher()
    }
}
