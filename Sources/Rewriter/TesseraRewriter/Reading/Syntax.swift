import SwiftSyntax
import TesseraSystem

extension TokenSyntax {
    /// The text without backticks.
    var plainText: String { text.hasPrefix("`") ? String(text.dropFirst().dropLast()) : text }
}

extension String {
    var isCapitalized: Bool {
        // Bytes are far quicker to read than characters, and most names are ASCII.
        guard let first = utf8.first(where: { $0 != UInt8(ascii: "_") }) else { return false }
        guard first < 0x80 else { return drop { $0 == "_" }.first?.isUppercase == true }
        return (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(first)
    }

    /// The same as `contains` for a part in ASCII, at a small share of what Foundation's search costs.
    func hasPart(_ part: String) -> Bool {
        var text = self
        return text.withUTF8 { UnsafeRawBufferPointer($0).offset(of: part) != nil }
    }

    func hasSuffix(among suffixes: [String]) -> Bool { suffixes.contains(where: hasSuffix) }
}

extension SyntaxProtocol {
    /// The offsets of the node's own text, without the space and comments around it.
    var textRange: Range<Int> {
        let start = positionAfterSkippingLeadingTrivia.utf8Offset
        return start..<max(start, endPositionBeforeTrailingTrivia.utf8Offset)
    }

    /// The text in `textRange`. SwiftSyntax's `trimmedDescription` gives the same, but builds a tree to do so.
    var sourceText: String {
        let range = textRange
        return String(
            decoding: syntaxTextBytes.dropFirst(range.lowerBound - position.utf8Offset).prefix(range.count),
            as: UTF8.self)
    }

    var identifiers: [String] { tokens(viewMode: .sourceAccurate).compactMap { $0.identifier?.name } }

    /// The source on one line, without comments.
    var oneLine: String { oneLine(partingStatements: true) }

    func oneLine(partingStatements: Bool) -> String {
        let tokens = Array(tokens(viewMode: .sourceAccurate))
        return tokens.indices.map { index in
            guard index > 0 else { return tokens[index].text }
            let earlier = tokens[index - 1]
            let isParted = !(earlier.trailingTrivia.isEmpty && tokens[index].leadingTrivia.isEmpty)
            let mayStart = partingStatements && tokens[index].leadingTrivia.contains(where: \.isNewline)
            let statement = mayStart ? tokens[index].ancestorOrSelf { $0.as(CodeBlockItemSyntax.self) } : nil
            let startsStatement =
                statement?.firstToken(viewMode: .sourceAccurate)?.id == tokens[index].id
                && statement?.id != statement?.parent?.as(CodeBlockItemListSyntax.self)?.first?.id
            let gap =
                startsStatement && earlier.text != ";" ? "; " : isParted && earlier.text != "(" ? " " : ""
            return gap + tokens[index].text
        }.joined()
    }
}

extension TypeSyntax {
    /// The name without `?`, `!`, `any`, attributes, generic arguments or UIKit's module name.
    var plainName: String {
        switch self.as(TypeSyntaxEnum.self) {
        case .identifierType(let type): type.name.plainText
        case .memberType(let type) where type.baseType.plainName == "UIKit": type.name.plainText
        case .memberType(let type): type.baseType.plainName + "." + type.name.plainText
        case .optionalType(let type): type.wrappedType.plainName
        case .implicitlyUnwrappedOptionalType(let type): type.wrappedType.plainName
        case .someOrAnyType(let type): type.constraint.plainName
        case .attributedType(let type): type.baseType.plainName
        case .tupleType(let type) where type.elements.count == 1: type.elements.first?.type.plainName ?? ""
        default: sourceText
        }
    }

    /// The `plainName` of each part of `A & B`, or of any other type its own.
    var composedNames: [String] {
        let inner = self.as(SomeOrAnyTypeSyntax.self)?.constraint ?? self
        return inner.as(CompositionTypeSyntax.self)?.elements.map(\.type.plainName) ?? [plainName]
    }

    var isOptional: Bool {
        self.is(OptionalTypeSyntax.self) || self.is(ImplicitlyUnwrappedOptionalTypeSyntax.self)
    }

    var isVoid: Bool { ["Void", "()"].contains(sourceText) }
}

extension ExprSyntax {
    /// Whether it is a number, a plain string, `nil`, a bare case or an empty collection, which cannot trap.
    var isPlainValue: Bool {
        switch self.as(ExprSyntaxEnum.self) {
        case .integerLiteralExpr, .floatLiteralExpr, .booleanLiteralExpr, .nilLiteralExpr: true
        case .stringLiteralExpr(let text): text.segments.allSatisfy { $0.is(StringSegmentSyntax.self) }
        case .prefixOperatorExpr(let signed): signed.expression.isPlainValue
        case .memberAccessExpr(let access): access.base == nil
        default: isEmptyCollection
        }
    }

    var isEmptyCollection: Bool {
        if let call = self.as(FunctionCallExprSyntax.self) {
            let type = call.calledExpression
            return call.arguments.isEmpty
                && (type.is(ArrayExprSyntax.self) || type.is(DictionaryExprSyntax.self))
        }
        return self.as(ArrayExprSyntax.self)?.elements.isEmpty
            ?? self.as(DictionaryExprSyntax.self)?.content.is(TokenSyntax.self) ?? false
    }

    /// The call that a chain such as `UILabel().then { … }` starts with, if it makes an instance of a type.
    var firstConstruction: FunctionCallExprSyntax? {
        guard let call = self.as(FunctionCallExprSyntax.self) else { return nil }
        if let name = call.calledExpression.as(DeclReferenceExprSyntax.self) {
            return name.baseName.text.isCapitalized ? call : nil
        }
        return call.calledExpression.as(MemberAccessExprSyntax.self)?.base?.firstConstruction
    }
}

extension FunctionSignatureSyntax {
    var parameters: [FunctionParameterSyntax] { Array(parameterClause.parameters) }
    var needsArguments: Bool { parameters.contains { $0.defaultValue == nil } }
}

extension FunctionParameterSyntax {
    /// `value` with this parameter's label, as a call has it.
    func argument(_ value: String) -> String { firstName.text == "_" ? value : "\(firstName.text): \(value)" }

    var localName: String { (secondName ?? firstName).plainText }
}
