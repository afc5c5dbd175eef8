import SwiftSyntax

extension AppType {
    /// The screen's properties that get a sample if nobody has set them: those that end in `!`, and the empty arrays
    /// that its list counts.
    func propertiesThatOwnerSets(in app: App) -> [Declaration] {
        let own = lineage.filter { !app.isPrebuilt($0.declaration) }
        let members = own.flatMap(\.members)
        let counted = Set(members.filter(\.countsItems).flatMap(\.code.allMentions).map(\.name))
        return members.filter { property in
            guard property.isField, property.isSettable, property.startsEmpty, property.wrappers.isEmpty,
                !property.hasAttribute("IBOutlet")
            else { return false }
            guard property.resultType?.kind != .implicitlyUnwrappedOptionalType else {
                let isView =
                    property.resultName.map { app.descends($0, from: "UIView", in: property) } == true
                return !isView
                    && members.filter { $0.assigns(property) }.allSatisfy {
                        $0.isStatic || ($0.initializer == nil && isForOwner($0))
                    }
            }
            let writers = own.flatMap { $0.writers(of: property) }
            guard counted.contains(property.name), property.initialValue?.isEmptyCollection == true,
                !property.isPrivate || !writers.isEmpty
            else { return false }
            return writers.allSatisfy {
                $0.isStatic
                    || ($0.function != nil && isForOwner($0) && $0.assigns(property)
                        && !$0.parameters.isEmpty)
            }
        }
    }
}

extension Declaration {
    fileprivate var countsItems: Bool {
        name == "numberOfSections"
            || ["numberOfItemsInSection", "numberOfRowsInSection"].contains(labels.last)
            || code.allMentions.contains { $0.name == "appendItems" }
    }

    fileprivate func assigns(_ property: Declaration) -> Bool {
        code.withDescendants.contains {
            $0.assignmentTarget?.lastToken(viewMode: .sourceAccurate)?.plainText == property.name
        }
    }
}

extension ModuleWriter {
    /// Adds a method beside each of those properties that assigns it a sample, and gives the statements that call them on `screen`.
    func writePropertySamples(of type: AppType, named prefix: String) -> String {
        let properties = type.propertiesThatOwnerSets(in: app).filter {
            $0.file.module == text.module.name && text.includes($0) && !text.hasFailed("sample", for: $0)
        }
        return properties.map { property in
            let site = sites.add(.argument(remedy: nil), in: property, text: property.name)
            let name = "self.`\(property.name)`"
            edited(property.file).append(
                "extension \(property.parent?.qualifiedName ?? "") { @MainActor func \(prefix)_\(property.name)() { "
                    + "_App.giveSample(\(site), to: \(name)) { \(name) = $0 } } }",
                blaming: .addition(property, name: "sample"))
            return "(screen as? \(type.qualifiedName))?.\(prefix)_\(property.name)(); "
        }.joined()
    }
}
