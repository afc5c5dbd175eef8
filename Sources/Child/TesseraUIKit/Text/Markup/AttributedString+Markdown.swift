#if !canImport(Darwin)
    public struct InlinePresentationIntent: OptionSet, Hashable, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let emphasized: InlinePresentationIntent = InlinePresentationIntent(rawValue: 1)
        public static let stronglyEmphasized: InlinePresentationIntent = InlinePresentationIntent(rawValue: 2)
        public static let code: InlinePresentationIntent = InlinePresentationIntent(rawValue: 4)
        public static let strikethrough: InlinePresentationIntent = InlinePresentationIntent(rawValue: 32)
    }

    extension AttributedString {
        public struct MarkdownParsingOptions: Sendable {
            public enum InterpretedSyntax: Sendable { case full, inlineOnly, inlineOnlyPreservingWhitespace }
            public enum FailurePolicy: Sendable { case throwError, returnPartiallyParsedIfPossible }

            public var interpretedSyntax: InterpretedSyntax

            public init(
                allowsExtendedAttributes: Bool = false, interpretedSyntax: InterpretedSyntax = .full,
                failurePolicy: FailurePolicy = .throwError, languageCode: String? = nil
            ) {
                self.interpretedSyntax = interpretedSyntax
            }
        }

        /// As on a phone, nothing separates one block from the next, and a block's marks are dropped.
        public init(markdown: String, options: MarkdownParsingOptions = .init(), baseURL: URL? = nil) throws {
            guard options.interpretedSyntax != .inlineOnlyPreservingWhitespace else {
                self = InlineMarkdown.parse(markdown)
                return
            }
            let blocks = Self.blocks(of: markdown, dropsMarks: options.interpretedSyntax == .full)
            self = blocks.map(InlineMarkdown.parse).reduce(AttributedString(), +)
        }

        public init(markdown: Data, options: MarkdownParsingOptions = .init(), baseURL: URL? = nil) throws {
            try self.init(markdown: String(decoding: markdown, as: UTF8.self), options: options)
        }

        public init(
            localized value: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
            locale: Locale? = nil, comment: StaticString? = nil
        ) {
            self = InlineMarkdown.parse(
                String(localized: value, table: table, bundle: bundle, locale: locale ?? .current))
        }

        private static func blocks(of markdown: String, dropsMarks: Bool) -> [String] {
            var blocks = [""]
            var separator = ""
            for line in markdown.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) {
                var text = line.trimmingCharacters(in: .whitespaces)
                if dropsMarks, text.hasPrefix("```") || text.hasPrefix("|") {
                    reportStandIn(
                        .unsupported, for: "Markdown blocks", affects: .look,
                        "a table or a block of code in Markdown is read as a paragraph")
                }
                let mark =
                    dropsMarks
                    ? text.range(of: #"^(#{1,6} +|[-*+] +|\d+[.)] +|> *)+"#, options: .regularExpression)
                    : nil
                if text.isEmpty || mark != nil {
                    blocks.append("")
                    separator = ""
                }
                let isHeading = mark != nil && text.hasPrefix("#")
                if let mark { text.removeSubrange(mark) }
                guard !text.isEmpty else { continue }
                blocks[blocks.count - 1] +=
                    separator + (text.hasSuffix("\\") ? String(text.dropLast()) : text)
                separator = isHeading ? "" : line.hasSuffix("  ") || line.hasSuffix("\\") ? "\n" : " "
            }
            return blocks
        }
    }

    extension NSAttributedString {
        public convenience init(
            markdown: String, options: AttributedString.MarkdownParsingOptions = .init(), baseURL: URL? = nil
        ) throws {
            self.init(try AttributedString(markdown: markdown, options: options))
        }
    }
#endif
