extension Step: CustomStringConvertible {
    /// The step as a scene file writes it, such as `{delete: {section: 0, at: 3}}`. Items give only their sizes.
    public var description: String {
        switch action {
        case .update(let changes) where changes.count == 1: changes[0].yaml
        case .update(let changes): "{batch: [\(changes.map(\.yaml).joined(separator: ", "))]}"
        case .reload(let sections): "{reload: [\(sections.map { "{\($0.yaml)}" }.joined(separator: ", "))]}"
        case .scroll(let offset):
            "{scroll: \(offset == .end ? "end" : offset.resolved(maximum: 0).exactDescription)}"
        case .landscape(let isOnItsSide): "{landscape: \(isOnItsSide)}"
        case .windowWidth(let width): "{windowWidth: \(width.exactDescription)}"
        case .viewport(let size):
            "{viewport: [\(size.width.exactDescription), \(size.height.exactDescription)]}"
        case .call(let method): "{call: \(method)}"
        case .screen(let action): action.yaml
        case .invalidBatch: "{batch: []}"
        }
    }
}

extension ItemChange {
    fileprivate var yaml: String {
        func at(_ place: ItemPlace) -> String { "section: \(place.section), at: \(place.item)" }
        return switch self {
        case .insert(let items, let place): "{insert: {\(at(place)), \(items.yaml)}}"
        case .replace(let items, let place): "{replace: {\(at(place)), \(items.yaml)}}"
        case .delete(let count, let place): "{delete: {\(at(place))\(count == 1 ? "" : ", count: \(count)")}}"
        case .move(let old, let new):
            "{move: {\(at(old)), to: \(new.item)\(new.section == old.section ? "" : ", toSection: \(new.section)")}}"
        }
    }
}

extension Items {
    fileprivate var yaml: String {
        let sizes = templates.map { item in
            [("width", item.width), ("height", item.height), ("ratio", item.ratio)]
                .compactMap { key, value in value.map { "\(key): \($0.exactDescription)" } }.joined(
                    separator: ", ")
        }
        guard sizes.contains(where: { !$0.isEmpty }) else { return "items: \(count)" }
        return "items: [\(sizes.map { "{\($0)}" }.joined(separator: ", "))]"
            + (count == templates.count ? "" : ", count: \(count)")
    }
}
