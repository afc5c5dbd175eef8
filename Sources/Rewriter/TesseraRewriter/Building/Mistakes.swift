import TesseraBuild

// What Xcode would refuse too. It stops the screens whose own code has it, and is cut out for the others.
extension Selection {
    /// The cuts without which no part of the program would compile.
    var cutsOfMistakes: Cuts {
        var cuts = Cuts()
        for declaration in kept {
            if declaration.isBroken {
                cuts.declarations[declaration.key] = "\(declaration.place) does not parse"
            }
            if let other = app.duplicate(of: declaration) {
                cuts.declarations[declaration.key] = "\(other.file.path) declares a \(other.name) too"
            }
        }
        return cuts
    }

    /// Throws for the mistakes in this selection's text, which need no compiler to be found.
    func requireSoundText(of entry: any Entry) throws {
        for declaration in kept {
            let isCentral = declaration === entry.declaration || app.type(of: declaration)?.role == .layout
            let stops =
                declaration.isBroken || isCentral && declaration.wholeSyntax.contains(where: \.hasError)
            let errors = stops ? declaration.file.syntaxErrors : []
            if !errors.isEmpty { throw Refusal(all: errors) }
        }
        for declaration in active {
            guard let other = app.duplicate(of: declaration) else { continue }
            throw Refusal(
                "\(other.file.path) declares a \(other.name) too; leave one of them out with --exclude, or 'exclude:' in a scene",
                kind: .compile, at: declaration.place)
        }
    }

    /// Throws for the mistakes that the compiler has found in this selection's code.
    func requireNoMistakes(among cuts: Cuts) throws {
        guard !cuts.mistakes.isEmpty else { return }
        let refusals = active.flatMap(\.code.withDescendants).compactMap { unit in
            cuts.mistakes[unit.key].map {
                Refusal(
                    $0.message, kind: .compile,
                    at: unit.declaration.file.place(at: unit.range.lowerBound + $0.distance))
            }
        }
        if !refusals.isEmpty { throw Refusal(all: refusals) }
    }
}

extension App {
    /// The other type of the same name in the same module, if there is nothing to choose between them.
    fileprivate func duplicate(of declaration: Declaration) -> Declaration? {
        guard declaration.parent == nil, declaration.isType else { return nil }
        _ = topLevel(declaration.name, from: declaration.file)
        return duplicates[declaration] ?? duplicates.first { $0.value === declaration }?.key
    }
}
