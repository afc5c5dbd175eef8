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

        public let font: FontAttribute
        public let foregroundColor: ForegroundColorAttribute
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
    /// Takes the font and the colour.
    public init(_ attributes: [NSAttributedString.Key: Any]) {
        self.init()
        self.font = attributes[.font] as? UIFont
        self.foregroundColor = attributes[.foregroundColor] as? UIColor
    }
}
