import TesseraArguments
import TesseraSystem

extension Option {
    fileprivate static let picture: Option = Option("output", letter: "o", value: "PICTURE", help: "")
    fileprivate static let alt: Option = Option("alt", value: "TEXT", help: "")
    fileprivate static let width: Option = Option("width", value: "N", help: "")
    fileprivate static let lightAndDark: Option = Option("light-and-dark", help: "")
    fileprivate static let animate: Option = Option("animate", help: "")
    fileprivate static let showSheet: Option = Option("sheet", help: "")
}

/// What the words of a directive ask for.
package struct PictureRequest {
    enum Kind {
        case still
        case animation(ScrollAnimation)
        case sheet(SheetOptions)
    }

    /// The picture's path from the document's folder, in which only leading components are `..`.
    let picture: String
    /// The files that a comment names.
    let inputs: [String]
    let view: ViewOptions
    let kind: Kind
    let alt: String?
    let width: Int?
    let isPair: Bool

    package init(_ directive: Directive) throws {
        let own: [Option] = [.picture, .alt, .width, .lightAndDark, .animate, .showSheet]
        let arguments = try Arguments(
            directive.words, options: own + Option.view + Option.swiftLayout + Option.animation + Option.sheet
        )
        // A document is data, so it cannot give itself leave to run code, nor all the time that it likes.
        if let option = [Option.allowSwift, .timeout].first(where: arguments.contains) {
            throw TesseraError(
                "--\(option.name) has no effect in a document; give it to `tessera docs` itself")
        }
        (picture, inputs) = try Self.paths(in: arguments, isBlock: directive.scene != nil)
        view = try ViewOptions(arguments)
        kind = try Self.kind(in: arguments, format: AnimationFormat(rawValue: Path.fileExtension(picture)))
        alt = arguments.string(.alt)
        width = try arguments.integer(.width, in: 1...100_000)
        isPair = arguments.contains(.lightAndDark)
        if isPair, view.appearance != nil {
            throw TesseraError("--light-and-dark and --dark cannot be used together; give one of them")
        }

    }

    private static func paths(in arguments: Arguments, isBlock: Bool) throws -> (String, [String]) {
        let inputs = isBlock ? [] : arguments.operands
        let pictures = (isBlock ? arguments.operands : []) + arguments.strings(.picture)
        let form =
            isBlock ? "tessera PICTURE.png [options]" : "<!-- tessera INPUT -o PICTURE.png [options] -->"
        guard let picture = pictures.first, isBlock || !inputs.isEmpty else {
            throw TesseraError("this names no \(pictures.isEmpty ? "picture" : "input"); write `\(form)`")
        }
        if let extra = pictures.dropFirst().first {
            throw TesseraError(
                "unexpected word '\(extra)'; write `\(form)`, and put text with spaces in quotes")
        }
        guard !inputs.contains("-") else { throw TesseraError("a document cannot read standard input") }
        guard ["png", "svg", "webp"].contains(Path.fileExtension(picture)) else {
            throw TesseraError("a document cannot show \(picture); end its name with .png, .svg or .webp")
        }
        guard !Path.isAbsolute(picture) else {
            throw TesseraError("\(picture) is an absolute path; give one from the document's folder")
        }
        return (Path.normalized(picture), inputs)
    }

    /// An option that only an animation or a sheet has implies that kind, and a WebP is always an animation.
    private static func kind(in arguments: Arguments, format: AnimationFormat?) throws -> Kind {
        switch (
            ([.animate] + Option.animation).first(where: arguments.contains)
                ?? (format == .webp ? .animate : nil),
            ([.showSheet] + Option.sheet).first(where: arguments.contains)
        ) {
        case (nil, nil): return .still
        case (_?, nil):
            guard let format else {
                throw TesseraError("an animation is a PNG or a WebP; end its name with .png or .webp")
            }
            return .animation(try ScrollAnimation(arguments, format: format))
        case (nil, _?): return .sheet(try SheetOptions(arguments))
        case (let first?, let second?):
            throw TesseraError(
                "--\(first.name) is for an animation and --\(second.name) for a sheet; choose one")
        }
    }
}
