import SwiftSyntax

extension App {
    /// The types of the elements of the arrays that start empty in a screen with a list, or in the models that it holds.
    ///
    /// If the list stays empty here, one of those arrays is given samples.
    func elementsOfModelArrays(of screen: AppType) -> [Declaration] {
        let members = screen.lineage.filter { !isPrebuilt($0.declaration) }.flatMap(\.members)
        let hasList = members.flatMap(\.code.allMentions).contains {
            $0.name.hasPrefix("UITableView") || $0.name.hasPrefix("UICollectionView")
        }
        guard hasList else { return [] }
        let held = members.filter { $0.isField && !$0.has("weak") }.flatMap(typesNamed)
        let adopters = held.filter(\.isProtocol).flatMap { index.descendants(of: $0.name) }.compactMap(type)
        let models = (held + adopters).flatMap(\.lineage).unique.filter { isModel($0) && $0.isClass }
        let arrays = (members + models.flatMap(\.members)).filter { property in
            let isSubject = property.initialValue?.sourceText.hasSuffix("([])") == true
            return property.isField && (isSubject || property.initialValue?.isEmptyCollection == true)
        }
        return arrays.flatMap(typesNamed).unique.filter { isModel($0) && !$0.isProtocol }.map(\.declaration)
    }

    private func isModel(_ type: AppType) -> Bool {
        type.role != .view && type.role != .controller && !isPrebuilt(type.declaration)
    }

    /// The app's types in a property's annotation, or else in its initial value.
    private func typesNamed(by property: Declaration) -> [AppType] {
        let names =
            property.resultType.map { $0.identifiers + [$0.plainName] } ?? property.initialValue?.identifiers
            ?? []
        return names.filter(\.isCapitalized).flatMap { composedNames($0, from: property) }.compactMap {
            type(named: $0, from: property)
        }
    }
}
