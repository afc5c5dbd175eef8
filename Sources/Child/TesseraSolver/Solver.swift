/// An incremental solver of linear constraints, after Badros, Borning and Stuckey's Cassowary.
///
/// Priorities are strict: no amount of error at one priority outweighs any at a higher one. Within a priority
/// the weighted sum of the errors is least.
///
///     let solver = Solver()
///     let width = LinearExpression(solver.makeVariable())
///     try solver.require(width - 300, .lessThanOrEqual)
///     solver.prefer(width - 500, .equal, priority: 750)
///     solver.value(of: width)  // 300
package final class Solver {
    /// How a constraint's expression compares with zero.
    package enum Relation: Sendable { case lessThanOrEqual, equal, greaterThanOrEqual }

    /// A constraint that has been added, by which it can be removed.
    package struct Constraint: Hashable, Sendable {
        /// A symbol that is in this constraint's equation and in no other.
        fileprivate let tag: Symbol
    }

    /// The refusal of a required constraint, which leaves the solver's constraints as they were.
    package struct Conflict: Error {
        /// The required constraints that together rule it out.
        package let constraints: [Constraint]
    }

    private struct Preference {
        let errors: [Symbol]
        let priority: Double
        let weight: Double
    }

    private var tableau: Tableau = Tableau()
    private var requirements: Set<Symbol> = []
    private var preferences: [Symbol: Preference] = [:]
    private var isOptimal: Bool = true

    package init() {}

    /// A variable that no constraint holds is zero.
    package func makeVariable(isNonNegative: Bool = false) -> Variable {
        Variable(symbol: tableau.makeSymbol(isNonNegative ? .nonNegative : .free))
    }

    /// Adds a constraint that must hold.
    @discardableResult package func require(_ expression: LinearExpression, _ relation: Relation)
        throws(Conflict) -> Constraint
    {
        var equation = expression
        let tag = tableau.makeSymbol(relation == .equal ? .marker : .nonNegative)
        equation.insert(tag, coefficient: relation == .greaterThanOrEqual ? -1 : 1)
        if let obstacle = add(equation) {
            let tags = obstacle.terms.map(\.symbol).filter(requirements.contains)
            throw Conflict(constraints: tags.map(Constraint.init))
        }
        requirements.insert(tag)
        return Constraint(tag: tag)
    }

    /// Adds a constraint that holds as nearly as those of higher priorities allow.
    @discardableResult package func prefer(
        _ expression: LinearExpression, _ relation: Relation, priority: Double, weight: Double = 1
    ) -> Constraint {
        var equation = expression
        let excess = tableau.makeSymbol(.nonNegative)
        let shortfall = tableau.makeSymbol(.nonNegative)
        equation.insert(excess, coefficient: -1)
        equation.insert(shortfall, coefficient: 1)
        let errors: [Symbol] =
            switch relation {
            case .lessThanOrEqual: [excess]
            case .equal: [excess, shortfall]
            case .greaterThanOrEqual: [shortfall]
            }
        _ = add(equation)
        for error in errors { tableau.addCost(of: error, priority: priority, weight: weight) }
        preferences[excess] = Preference(errors: errors, priority: priority, weight: weight)
        return Constraint(tag: excess)
    }

    /// Makes a variable that cannot be negative as small as every constraint allows.
    package func preferSmall(_ variable: Variable, weight: Double) {
        tableau.addCost(of: variable.symbol, priority: 0, weight: weight)
        isOptimal = false
    }

    /// Removes a constraint. One that has already been removed is ignored.
    package func remove(_ constraint: Constraint) {
        let tag = constraint.tag
        if let preference = preferences.removeValue(forKey: tag) {
            for error in preference.errors {
                tableau.addCost(of: error, priority: preference.priority, weight: -preference.weight)
            }
            // A preference's two symbols are neighbours. If the second is basic, its row is the equation.
            if !tableau.release(tag + 1) { removeEquation(taggedBy: tag) }
        } else if requirements.remove(tag) != nil {
            removeEquation(taggedBy: tag)
        }
        isOptimal = false
    }

    package func value(of expression: LinearExpression) -> Double {
        if !isOptimal { tableau.optimize() }
        isOptimal = true
        return tableau.value(of: expression)
    }

    /// Whether an equally good solution gives the expression another value.
    package func isAmbiguous(_ expression: LinearExpression) -> Bool { isAmbiguous(expression, beyond: 1e-4) }

    /// The same, for a value that differs by more than `leeway`.
    package func isAmbiguous(_ expression: LinearExpression, beyond leeway: Double) -> Bool {
        let settled = value(of: expression)
        let original = tableau
        return [leeway + 1, -leeway - 1].contains { step in
            let probe = prefer(expression - (settled + step), .equal, priority: -.infinity)
            let moved = value(of: expression)
            preferences[probe.tag] = nil
            tableau = original
            return abs(moved - settled) > leeway
        }
    }

    /// Adds `equation = 0`. If it cannot hold, gives what it comes to at best, which names the obstacles.
    private func add(_ equation: consuming LinearExpression) -> LinearExpression? {
        isOptimal = false
        let unused = equation.terms.last { term in
            tableau.kinds[term.symbol] == .free && tableau.uses(of: term.symbol) == 0
                && tableau.definitions[term.symbol] == nil
        }
        if let unused {
            tableau.define(unused.symbol, by: equation)
            return nil
        }
        var equation = tableau.reduced(equation)
        if equation.constant < 0 { equation.scale(by: -1) }
        if let subject = subject(of: equation) {
            if tableau.kinds[subject] == .free {
                tableau.define(subject, by: equation)
            } else {
                tableau.solve(equation, for: subject)
            }
            return nil
        }
        // An artificial symbol takes up the difference, and the equation holds if that can be brought to zero.
        let artificial = tableau.makeSymbol(.nonNegative)
        tableau.setRow(equation, of: artificial)
        tableau.minimize(artificial)
        if var rest = tableau.removeRow(of: artificial) {
            guard rest.constant < 100 * tolerance else { return rest }
            rest.constant = 0
            // With only markers left the equation repeats others, and its own marker is the last.
            let subject = rest.terms.last { tableau.kinds[$0.symbol] != .marker } ?? rest.terms.last
            if let subject { tableau.solve(rest, for: subject.symbol) }
        } else {
            tableau.replace(artificial, with: LinearExpression())
        }
        return nil
    }

    /// A symbol for which the equation can be solved without making any other row negative.
    private func subject(of equation: LinearExpression) -> Symbol? {
        var free: Symbol?
        var unused: Symbol?
        for term in equation.terms {
            let uses = tableau.uses(of: term.symbol)
            switch tableau.kinds[term.symbol] {
            case .free where free.map { uses <= tableau.uses(of: $0) } ?? true: free = term.symbol
            case .nonNegative where uses == 0 && term.coefficient < 0: unused = unused ?? term.symbol
            default: break
            }
        }
        return free ?? unused
    }

    private func removeEquation(taggedBy tag: Symbol) {
        if tableau.release(tag) { return }
        let users = tableau.columns[tag].filter { (tableau.rows[$0]?.coefficient(of: tag) ?? 0) != 0 }
        // An equation that repeated this one takes its place.
        let leaving =
            users.first { tableau.kinds[$0] == .marker } ?? tableau.blockingSymbol(for: tag)
            ?? tableau.blockingSymbol(for: tag, direction: -1) ?? users.first
        guard let leaving else { return tableau.releaseVariable(definedBy: tag) }
        tableau.pivot(entering: tag, leaving: leaving)
        tableau.release(tag)
    }
}
