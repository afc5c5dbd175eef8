import Synchronization
import TesseraLayout

/// Has the screens of `scenes` that are in one target share one program. It is for a command that draws them all, and ends
/// before the user's next edit.
package func shareBuilds(between scenes: [Scene]) {
    AppFiles.shareBetweenScenes()
    SharedBuilds.expect(scenes.filter { $0.swiftLayout?.screen != nil })
}

enum SharedBuilds {
    private struct State {
        var scenes: [Scene] = []
        var recipes: [[[String]]: ProgramRecipe] = [:]
    }

    private static let state: Mutex<State> = Mutex(State())

    fileprivate static func expect(_ scenes: [Scene]) { state.withLock { $0 = State(scenes: scenes) } }

    /// `nil` unless the scene is one of several that were announced.
    static func recipe(for scene: Scene, of files: AppFiles) -> ProgramRecipe? {
        guard let layout = scene.swiftLayout, let screen = layout.screen else { return nil }
        let place = files.place(of: layout)
        let recipe = state.withLock { state -> ProgramRecipe? in
            if let known = state.recipes[place] { return known }
            let peers = state.scenes.filter { other in
                guard let layout = other.swiftLayout, files.place(of: layout) == place else { return false }
                return (try? AppFiles.listing(for: layout))?.place(of: layout) == place
            }
            guard peers.count > 1 else { return nil }
            let calls = peers.reduce(into: Set<String>()) { $0.formUnion($1.calledMethods) }
            state.recipes[place] = ProgramRecipe(
                files: files, layouts: peers.compactMap(\.swiftLayout), calls: calls)
            return state.recipes[place]
        }
        return recipe.flatMap {
            $0.screens.contains(screen) && scene.calledMethods.isSubset(of: $0.calls) ? $0 : nil
        }
    }
}
