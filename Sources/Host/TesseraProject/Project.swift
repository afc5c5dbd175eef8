import TesseraBase
import TesseraBuild

/// All that some sources describe: the targets of their Xcode projects and packages, and the libraries that
/// those use. A bare folder is a project of one target.
package struct Project: Sendable {
    /// A target is known by its place in this list.
    package var targets: [Target] = []
    /// The target of the files that no project lays claim to, if there are any.
    package var bareTarget: Int?
    /// The Swift files among the sources that are in no target of a project. They may be preview code.
    package var looseFiles: [SourceFile] = []
    /// Every Objective-C header among the sources.
    package var headers: [SourceFile] = []
    /// The files among the sources that are not compiled, with Tuist's manifests.
    package var otherFiles: [SourceFile] = []
    /// The project files, manifests and lock files that were looked for.
    package var inputs: [String] = []
    /// A manifest of Tuist's or XcodeGen's, from which a project is still to be generated.
    package var generatorManifest: String?

    /// The app's own targets that can show a screen on an iPhone, apart from the bare one.
    package var ownTargets: [Int] {
        targets.indices.filter {
            $0 != bareTarget && targets[$0].canHoldScreens && !targets[$0].module.isLibrary
        }
    }

    /// A target and all that it depends on. Each comes after its dependencies.
    package func closure(of root: Int) -> [Int] { targets.closure(of: root) }

    /// The targets that are built for `root`, which comes last. Each one's module says what it can import.
    package func buildOrder(for root: Int) throws -> [Target] {
        let targets = targets.withAliases(under: root)
        var built: [Int: Target] = [:]
        var order: [Int] = []
        var moduleNames: Set<String> = [targets[root].module.name]
        for index in closure(of: root) {
            var target = targets[index]
            if let fault = target.fault { throw fault }
            var importable: Set<String> = []
            for dependency in target.dependencies.compactMap({ built[$0] }) {
                importable.formUnion(dependency.module.dependencies)
                target.module.missingPackages.merge(dependency.module.missingPackages) { own, _ in own }
                if dependency.isModule {
                    importable.insert(dependency.module.name)
                } else if let reason = dependency.reasonForNoModule {
                    target.module.missingPackages[dependency.module.name] = reason
                }
            }
            importable.remove(target.module.name)
            importable.remove(targets[root].module.name)
            target.module.dependencies = importable.sorted()
            for name in importable { target.module.missingPackages[name] = nil }
            built[index] = target
            // A library may be reached both as a pod and as a package, and is built once.
            if index == root || !target.isModule || moduleNames.insert(target.module.name).inserted {
                order.append(index)
            }
        }
        built[root]?.module.isLibrary = false
        return order.compactMap { built[$0] }
    }
}

extension [Target] {
    /// A dependency that would close a cycle is passed over.
    func closure(of root: Int) -> [Int] {
        var order: [Int] = []
        var seen: Set<Int> = [root]
        var stack: [(target: Int, rest: ArraySlice<Int>)] = [(root, self[root].dependencies[...])]
        while let top = stack.indices.last {
            guard let next = stack[top].rest.popFirst() else {
                order.append(stack.removeLast().target)
                continue
            }
            if seen.insert(next).inserted { stack.append((next, self[next].dependencies[...])) }
        }
        return order
    }
}
