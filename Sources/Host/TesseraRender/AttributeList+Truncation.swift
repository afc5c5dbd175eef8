import TesseraBase

extension AttributeList {
    /// How many elements are looked at. Setting text is slow, and a long list repeats itself.
    private static let mostExamined: Int = 2000

    /// Advice on text that is cut short, once for each view of the window or of a section.
    package func truncatedTextAdvice() throws -> [Finding] {
        var groups: [(subject: String, message: String, frames: [Rect])] = []
        for element in elements.lazy.filter({ !$0.isHidden && $0.frame.isFinite }).prefix(Self.mostExamined) {
            for (name, text) in try cutTexts(of: element) {
                let subject = "\(element.section ?? 0) \(element.kind) \(name ?? "")"
                if let index = groups.firstIndex(where: { $0.subject == subject }) {
                    groups[index].frames.append(element.frame)
                    continue
                }
                let place =
                    (element.section.map { "section \($0): " } ?? "") + (name.map { "\($0) in " } ?? "")
                let noun = element.kind == .cell ? "item" : element.kind.rawValue

                groups.append(
                    (
                        subject, "\(place)\(noun) \(element.item) cuts \(text.quotedStart) short",
                        [element.frame]
                    ))
            }
        }
        for view in windowViews.lazy.filter(\.isTruncated).prefix(Self.mostExamined) {
            let name = view.id ?? view.className
            if let index = groups.firstIndex(where: { $0.subject == "window " + name }) {
                groups[index].frames.append(view.frame)
            } else {
                groups.append(
                    (
                        "window " + name, "\(name) in the window cuts \((view.text ?? "").quotedStart) short",
                        [view.frame]
                    ))
            }
        }
        return groups.map { subject, message, frames in
            let others = frames.count > 1 ? "; \(frames.count - 1) more likewise" : ""
            return Finding(
                .truncatedText, subject: subject, message: message + others, frames: Array(frames.prefix(100))
            )
        }
    }

    private func cutTexts(of element: Attributes) throws -> [(view: String?, text: String)] {
        guard element.ownView == nil else {
            return element.views.flattened().filter(\.isTruncated).map {
                ($0.id ?? $0.className, $0.text ?? "")
            }
        }
        guard let text = element.text ?? element.subtitle else { return [] }
        // Only the words matter here, and a photo would have to be decoded.
        var words = element
        if words.image != nil { (words.image, words.color) = (nil, Color(red: 0, green: 0, blue: 0)) }
        var isCut = false
        for mark in try Composer(list: self, scale: scale, window: element.boundingBox).marks(for: [words]) {
            mark.visitText { if $0.isCut { isCut = true } }
        }
        return isCut ? [(nil, text)] : []
    }
}

extension String {
    /// The start of the text, in quotes and on one line.
    package var quotedStart: String { (count > 40 ? prefix(40) + "…" : self).debugDescription }
}
