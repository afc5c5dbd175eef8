import Tessera

/// An attribute list as an indented outline: a line for each view and element, and then the stand-ins.
///
///     UITableView tableView [0, 0, 393, 852]
///       cell 0.0 BookCell [0, 0, 393, 52]
///         UILabel title [16, 15, 120, 21] "Emma"
struct ViewTree {
    private(set) var lines: [String] = []
    private let list: AttributeList
    /// Whether views that lie outside the window get lines too.
    private let isWhole: Bool

    init(of list: AttributeList, isWhole: Bool) {
        self.list = list
        self.isWhole = isWhole
        if let window = list.window {
            add("window \(window.size.shortDescription)", depth: 0)
            add(window.views, depth: 1, sight: Rect(origin: .zero, size: window.size))
        } else {
            add("viewport \(list.viewport.shortDescription)", depth: 0)
        }
        if list.window?.views.enclosingElements.isEmpty != false { addElements(depth: 1) }

        guard !list.standIns.isEmpty else { return }
        add("stand-ins", depth: 0)
        for standIn in list.standIns {
            let place = standIn.file.map { " " + $0 + (standIn.line.map { ":\($0)" } ?? "") } ?? ""
            add(
                "\(standIn.kind?.rawValue ?? "stand-in") (\(standIn.affects.rawValue))\(place): \(standIn.message)",
                depth: 1)
        }
    }

    /// `sight` is the window in the coordinates of the views' parent, or `nil` if all of them are wanted.
    private mutating func add(_ views: [ViewAttributes], depth: Int, sight: Rect?) {
        var unseen = 0
        for view in views {
            let inner = sight?.offsetBy(dx: -view.frame.x, dy: -view.frame.y)
            if view.holdsElements {
                addElements(depth: depth)
            } else if !isWhole, let sight, !Self.reaches(view, sight) {
                unseen += 1
            } else if Self.onlyWraps(view) {
                add(view.views, depth: depth, sight: inner)
            } else {
                add([view.className, view.id, view.frame.asList] + Self.contents(of: view), depth: depth)
                add(view.views, depth: depth + 1, sight: inner)
            }
        }
        if unseen > 0 { add("and \(unseen) off screen", depth: depth) }
    }

    private mutating func addElements(depth: Int) {
        add(list.elements, depth: depth)
        let cells = list.sections.reduce(0) { $0 + ($1.itemCount ?? 0) }
        let unseen = cells - list.elements.count { $0.kind == .cell }
        if unseen > 0 { add("and \(unseen) \(unseen == 1 ? "cell" : "cells") off screen", depth: depth) }
    }

    private mutating func add(_ elements: [Attributes], depth: Int) {
        for element in elements {
            let place = (element.section.map { "\($0)." } ?? "") + "\(element.item)"
            let words = [
                element.kind.rawValue, place, element.elementKind, element.ownView?.className,
                element.frame.asList,
            ]
            add(
                words + [
                    (element.text ?? element.ownView?.text)?.quotedStart, element.isHidden ? "hidden" : nil,
                ], depth: depth)
            add(element.views, depth: depth + 1, sight: nil)
            add(element.children, depth: depth + 1)
        }
    }

    private mutating func add(_ words: [String?], depth: Int) {
        add(words.compactMap { $0 }.joined(separator: " "), depth: depth)
    }

    private mutating func add(_ line: String, depth: Int) {
        lines.append(
            String(repeating: "  ", count: depth)
                + line.split(whereSeparator: \.isNewline).joined(separator: " "))
    }

    private static func contents(of view: ViewAttributes) -> [String?] {
        [
            view.text?.quotedStart, view.isTruncated ? "cut short" : nil,
            view.layer.image?.name.map { "image " + $0.quotedStart },
            view.layer.placeholder == nil ? nil : "placeholder",
            view.alpha < 1 ? "alpha \(view.alpha.shortDescription)" : nil,
        ]
    }

    /// Whether the view has no name and nothing to say, and the frames of its subviews hold for its parent too.
    private static func onlyWraps(_ view: ViewAttributes) -> Bool {
        guard view.id == nil, view.frame.origin == .zero, view.transform == .identity,
            contents(of: view).allSatisfy({ $0 == nil })
        else { return false }
        let isFilled =
            view.views.count == 1 && view.views[0].frame == view.frame && !view.views[0].holdsElements
        return isFilled || (view.className == "UIView" && !view.views.isEmpty)
    }

    /// Whether the view, or one that sticks out of it, touches `sight`.
    private static func reaches(_ view: ViewAttributes, _ sight: Rect) -> Bool {
        if view.transform.boundingBox(of: view.frame).expanded(by: 0.01).intersects(sight) { return true }
        let inner = sight.offsetBy(dx: -view.frame.x, dy: -view.frame.y)
        return !view.layer.clips && view.views.contains { reaches($0, inner) }
    }
}
