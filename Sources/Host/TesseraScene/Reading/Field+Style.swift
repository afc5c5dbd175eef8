import TesseraLayout

// What scenes and attribute lists share.
extension Field {
    func style() -> Style? {
        map("a style") { fields in
            Style(
                theme: fields["theme"]?.choice(among: Theme.allCases, name: \.name),
                background: fields["background"]?.color(),
                cornerRadius: fields["cornerRadius"]?.number(.length),
                labels: fields["labels"]?.bool(),
                palette: fields["palette"]?.oneOrMore { $0.color() },
                font: fields["font"]?.text(),
                fontSize: fields["fontSize"]?.number(.positiveLength),
                text: fields["text"]?.choice(),
                cell: fields["cell"]?.choice(among: CellStyle.allCases, name: \.name))
        }
    }

    func color() -> Color? {
        let expected = "a CSS colour name or hex such as \"#e8590c\""
        guard let text = node.scalar else { return reject(expected) }
        if let color = Color(css: text) ?? Color(css: text.filter { !" _-".contains($0) }) { return color }
        return reject(
            expected,
            hint: Color(css: "#" + text) != nil
                ? "did you mean \"#\(text)\"?" : text.suggestion(among: Color.named.keys.sorted()))
    }

    /// The rules that a map such as `{overlap: false}` turns off.
    func disabledChecks() -> Set<CheckRule>? {
        map("a map of checks") { fields in
            Set(CheckRule.allCases.filter { fields[$0.name]?.bool() == false })
        }
    }
}
