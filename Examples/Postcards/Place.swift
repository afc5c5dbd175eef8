import UIKit

struct Place: Decodable, Hashable {
    let photo: String
    let name: String
    let note: String
    let tags: [String]

    var image: UIImage? { UIImage(named: photo) }

    static let all: [Place] = {
        guard let url = Bundle.main.url(forResource: "Places", withExtension: "json"),
            let places = try? JSONDecoder().decode([Place].self, from: Data(contentsOf: url))
        else { fatalError("Places.json is missing from the bundle") }
        return places
    }()
}
