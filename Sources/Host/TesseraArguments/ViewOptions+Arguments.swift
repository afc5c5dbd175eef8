import Tessera

extension Option {
    package static let device: Option = Option(
        "device", value: "NAME", completion: .words(Device.allCases.map(\.name)),
        help: "Use a preset's size, scale and safe area; see `tessera devices`.")
    package static let size: Option = Option("size", value: "WxH", help: "Set the viewport, in points.")
    package static let landscape: Option = Option("landscape", help: "Turn the screen on its side.")
    package static let variant: Option = Option(
        "variant", value: "NAME", help: "Use one of the scene's variants.")
    package static let offset: Option = Option("offset", value: "N|end", help: "Scroll this far from rest.")
    package static let step: Option = Option(
        "step", value: "N",
        help: "Show the moment after N of the scene's steps; 0.5 is half way through the first.")
    package static let dark: Option = Option("dark", help: "Use the dark appearance.")
    package static let rtl: Option = Option("rtl", help: "Lay out from right to left.")
    package static let textSize: Option = Option(
        "text-size", value: "NAME", completion: .words(TextSize.allCases.map(\.rawValue)),
        help: "Set Dynamic Type, from extraSmall to accessibilityExtraExtraExtraLarge.")
    package static let language: Option = Option(
        "language", value: "CODE",
        help: "Use the app's strings in this language, or `pseudo` for longer ones.")
    package static let windowWidth: Option = Option(
        "window-width", value: "N", help: "Narrow the window, as Split View does.")
    package static let viewSize: Option = Option(
        "view-size", value: "WxH", help: "Show a view or cell alone, at this size; either length may be fit.")

    package static let scale: Option = Option(
        "scale", value: "N", help: "Draw N pixels to a point, up to 16. No frame moves.")
    package static let full: Option = Option("full", help: "Show all the content, not just the viewport.")
    package static let annotate: Option = Option("annotate", help: "Mark sizes, gaps, insets and bounds.")
    package static let frame: Option = Option("frame", help: "Draw a device's outline around the picture.")
    package static let cells: Option = Option(
        "cells", value: "own|tiles", completion: .words(CellDrawing.allCases.map(\.rawValue)),
        help: "Draw a screen's own cells, or placeholders in their frames.")
    package static let transparent: Option = Option("transparent", help: "Leave out the page's background.")
    package static let title: Option = Option("title", value: "TEXT", help: "Set the title of an SVG or PDF.")

    package static let allowSwift: Option = Option(
        "allow-swift", help: "Let scenes compile and run the Swift code that they name.")
    package static let className: Option = Option(
        "class", value: "NAME", help: "Use this layout class, where Swift files hold several.")
    package static let function: Option = Option(
        "function", value: "NAME", help: "Use the layout that this function or method returns.")
    package static let screen: Option = Option(
        "screen", value: "NAME", help: "Run this view controller, view, function or #Preview of the app.")
    package static let collection: Option = Option(
        "collection", value: "NAME", help: "Use the table or collection view that this property holds.")
    package static let target: Option = Option(
        "target", value: "NAME", help: "Build the screen as this target of the project does.")
    package static let configuration: Option = Option(
        "configuration", value: "NAME", help: "Use this build configuration (Debug).")
    package static let exclude: Option = Option(
        "exclude", value: "PATTERN", completion: .path, help: "Leave out these sources; may be repeated.")
    package static let harmless: Option = Option(
        "harmless", value: "NAME",
        help: "Let skipped calls to this module or type pass tests; may be repeated.")
    package static let strict: Option = Option("strict", help: "Fail on a stand-in that affects frames.")
    package static let timeout: Option = Option(
        "timeout", value: "SECONDS", help: "Stop the app's code if it takes longer to answer (20).")

    /// The options that choose a screen and a picture of it.
    package static let view: [Option] = [
        device, size, landscape, variant, offset, step, dark, rtl, textSize, language, windowWidth, viewSize,
        scale,
        full,
        annotate, cells, frame, transparent, title,
    ]
    /// The options for running users' own layouts.
    package static let swiftLayout: [Option] =
        [
            allowSwift, screen, collection, target, configuration, exclude, harmless, className, function,
            strict, timeout,
        ] + world
}

extension ViewOptions {
    /// Reads whichever of ``Option/view`` and ``Option/swiftLayout`` were given.
    package init(_ arguments: Arguments) throws {
        self.init()
        for (first, second) in [
            (Option.device, Option.size), (.className, .function), (.screen, .className),
            (.screen, .function),
        ] {
            guard arguments.contains(first), arguments.contains(second) else { continue }
            throw TesseraError(
                "--\(first.name) and --\(second.name) cannot be used together; give one of them")
        }
        device = try arguments.string(.device).map(Device.init)
        size = try arguments.value(
            .size, expecting: "a width and a height above 0 and within the limit of 1e9, such as 390x844",
            Size.init(text:))
        landscape = arguments.contains(.landscape)
        variant = arguments.string(.variant)
        offset = try arguments.offset(.offset)
        step = try arguments.number(.step, in: 0...Double(Step.limit))
        appearance = arguments.contains(.dark) ? .dark : nil
        layoutDirection = arguments.contains(.rtl) ? .rightToLeft : nil
        textSize = try arguments.choice(.textSize)
        language = arguments.string(.language)
        windowWidth = try arguments.number(.windowWidth, in: 1...Limits.length)
        viewSize = try arguments.value(
            .viewSize, expecting: "two lengths above 0, either of which may be fit, such as 320xfit",
            ViewSize.init(text:))
        let scale = try arguments.value(.scale, expecting: "a number above 0, up to the limit of 16") {
            text in
            Double(decimal: text.lowercased().hasSuffix("x") ? text.dropLast() : text[...])
                .flatMap { $0 > 0 && $0 <= Limits.scale ? $0 : nil }
        }
        picture = RenderOptions(
            scale: scale, full: arguments.contains(.full), transparent: arguments.contains(.transparent),
            annotate: arguments.contains(.annotate), deviceFrame: arguments.contains(.frame),
            title: arguments.string(.title))
        picture.cells = try arguments.choice(.cells) ?? .own
        allowsSwift = arguments.contains(.allowSwift)
        className = arguments.string(.className)
        function = arguments.string(.function)
        screen = arguments.string(.screen)
        collection = arguments.string(.collection)
        target = arguments.string(.target)
        configuration = arguments.string(.configuration)
        world = try WorldOptions(arguments)
        exclude = arguments.strings(.exclude)
        harmless = arguments.strings(.harmless)
        isStrict = arguments.contains(.strict)
        timeout = try arguments.number(.timeout, in: 0.01...86_400)
    }
}

extension Arguments {
    /// A number of points, or `end`.
    package func offset(_ option: Option) throws -> ScrollOffset? {
        try value(option, expecting: "a number of points within the limit of 1e9, or end") { text in
            guard text.lowercased() != "end" else { return .end }
            return Double(decimal: text).flatMap { abs($0) <= Limits.length ? .points($0) : nil }
        }
    }
}

extension Size {
    fileprivate init?(text: String) {
        let lengths = text.split(omittingEmptySubsequences: false) { "xX×".contains($0) }.map {
            Double(decimal: $0) ?? 0
        }
        guard lengths.count == 2, lengths.allSatisfy({ $0 > 0 && $0 <= Limits.length }) else { return nil }
        self.init(width: lengths[0], height: lengths[1])
    }
}
