extension AttributeScopes {
    public struct UIKitAttributes: AttributeScope {
        public enum FontAttribute: AttributedStringKey {
            public typealias Value = UIFont
            public static let name: String = "NSFont"
        }

        public enum ForegroundColorAttribute: AttributedStringKey {
            public typealias Value = UIColor
            public static let name: String = "NSColor"
        }

        public enum BackgroundColorAttribute: AttributedStringKey {
            public typealias Value = UIColor
            public static let name: String = "NSBackgroundColor"
        }

        public enum KernAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "NSKern"
        }

        public enum UnderlineStyleAttribute: AttributedStringKey {
            public typealias Value = NSUnderlineStyle
            public static let name: String = "NSUnderline"
        }

        public enum StrikethroughStyleAttribute: AttributedStringKey {
            public typealias Value = NSUnderlineStyle
            public static let name: String = "NSStrikethrough"
        }

        public let font: FontAttribute
        public let foregroundColor: ForegroundColorAttribute
        public let backgroundColor: BackgroundColorAttribute
        public let kern: KernAttribute
        public let underlineStyle: UnderlineStyleAttribute
        public let strikethroughStyle: StrikethroughStyleAttribute
    }

    public var uiKit: UIKitAttributes.Type { UIKitAttributes.self }
}

extension AttributeDynamicLookup {
    public subscript<Key: AttributedStringKey>(
        dynamicMember keyPath: KeyPath<AttributeScopes.UIKitAttributes, Key>
    ) -> Key {
        self[Key.self]
    }
}

extension AttributeContainer {
    /// Takes the attributes that `UIKitAttributes` has.
    public init(_ attributes: [NSAttributedString.Key: Any]) {
        func rule(_ key: NSAttributedString.Key) -> NSUnderlineStyle? {
            attributes[key] as? NSUnderlineStyle ?? (attributes[key] as? Int).map(NSUnderlineStyle.init)
        }
        self.init()
        self.font = attributes[.font] as? UIFont
        self.foregroundColor = attributes[.foregroundColor] as? UIColor
        self.backgroundColor = attributes[.backgroundColor] as? UIColor
        self.kern = CGFloat(anyNumber: attributes[.kern])
        (self.underlineStyle, self.strikethroughStyle) = (rule(.underlineStyle), rule(.strikethroughStyle))
        if attributes[.paragraphStyle] != nil || attributes[.attachment] != nil {
            reportStandIn(
                .unsupported, for: "AttributedString", affects: .frames,
                "an AttributedString keeps no paragraph style or attachment here")
        }
    }

    var dictionary: [NSAttributedString.Key: Any] {
        let values: [NSAttributedString.Key: Any?] = [
            .font: self.font, .foregroundColor: self.foregroundColor, .backgroundColor: self.backgroundColor,
            .kern: self.kern, .underlineStyle: self.underlineStyle,
            .strikethroughStyle: self.strikethroughStyle,
        ]
        return values.compactMapValues { $0 }
    }
}

#if !canImport(Darwin)
    extension AttributedString {
        public init(_ text: NSAttributedString) {
            var result = AttributedString()
            text.enumerateAttributes(in: NSRange(location: 0, length: text.length)) { attributes, range, _ in
                result += AttributedString(
                    text.attributedSubstring(from: range).string, attributes: AttributeContainer(attributes))
            }
            self = result
        }

        fileprivate var joinedRuns: NSAttributedString {
            let result = NSMutableAttributedString(string: "")
            for run in runs {
                result.append(
                    NSAttributedString(
                        string: String(characters[run.range]), attributes: run.attributes.dictionary))
            }
            return result
        }
    }

    // An extension cannot override NSObject's `init()`, so the argument that nobody passes makes it another.
    extension NSAttributedString {
        public convenience init(_ nothing: Void = ()) { self.init(string: "") }
        public convenience init(_ text: AttributedString) { self.init(attributedString: text.joinedRuns) }
    }

    extension NSMutableAttributedString {
        public convenience init(empty nothing: Void = ()) { self.init(string: "") }
    }
#endif
