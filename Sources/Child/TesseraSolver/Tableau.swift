/// A simplex tableau in which each basic symbol is an expression of the others, which are all zero.
///
/// Only the symbols that have a bound get a row. The free ones are in `definitions`, and no row names them.
struct Tableau {
    enum Kind {
        /// May take any value.
        case free
        case nonNegative
        /// Always zero. It marks a required equation, so that the equation can be found and removed.
        case marker
    }

    /// What the constraints of one priority cost as they stand.
    struct Objective {
        let priority: Double
        var cost: LinearExpression
    }

    private(set) var kinds: [Kind] = []
    private(set) var rows: [LinearExpression?] = []
    /// For each symbol, the basic symbols whose rows may hold it. Entries go stale, so readers check them.
    private(set) var columns: [[Symbol]] = []
    private(set) var definitions: Definitions = Definitions()
    /// What each symbol came to when the tableau was last optimized.
    private(set) var values: [Double] = []
    /// From the highest priority to the lowest.
    private var objectives: [Objective] = []

    mutating func makeSymbol(_ kind: Kind) -> Symbol {
        kinds.append(kind)
        rows.append(nil)
        columns.append([])
        definitions.addSymbol()
        values.append(0)
        return kinds.count - 1
    }

    /// The expression with each basic symbol replaced by its row.
    func reduced(_ expression: LinearExpression) -> LinearExpression {
        var terms: [LinearExpression.Term] = []
        terms.reserveCapacity(16)
        var fromRows = 0.0
        let constant = definitions.expand(expression) { term in
            guard let row = rows[term.symbol] else { return terms.append(term) }
            fromRows += row.constant * term.coefficient
            for inner in row.terms {
                terms.append(
                    LinearExpression.Term(
                        symbol: inner.symbol, coefficient: inner.coefficient * term.coefficient))
            }
        }
        return LinearExpression(constant + fromRows, summing: terms)
    }

    /// How many rows and definitions may name a symbol.
    func uses(of symbol: Symbol) -> Int { columns[symbol].count + definitions.mentions[symbol] }

    /// Solves `equation = 0` for a free symbol.
    mutating func define(_ subject: Symbol, by equation: consuming LinearExpression) {
        var expression = equation
        guard let coefficient = expression.remove(subject) else { return }
        expression.scale(by: -1 / coefficient)
        definitions.define(subject, as: expression)
    }

    /// Lifts a basic symbol's bound, so that its equation no longer holds anything. Says whether it was basic.
    @discardableResult mutating func release(_ symbol: Symbol) -> Bool {
        guard let row = removeRow(of: symbol) else { return false }
        if definitions.mentions[symbol] > 0 { definitions.define(symbol, as: row) }
        return true
    }

    /// Frees a variable that the equation with this tag defines, where no row has the tag.
    mutating func releaseVariable(definedBy tag: Symbol) {
        guard definitions.mentions[tag] > 0 else { return }
        for symbol in definitions.symbols where kinds[symbol] == .free {
            var equation = reduced(LinearExpression(Variable(symbol: symbol)))
            guard equation.coefficient(of: tag) != 0 else { continue }
            equation.insert(symbol, coefficient: -1)
            definitions.undefine(symbol)
            return define(tag, by: equation)
        }
    }

    mutating func addCost(of symbol: Symbol, priority: Double, weight: Double) {
        let level = objectives.firstIndex { $0.priority <= priority } ?? objectives.count
        if level == objectives.count || objectives[level].priority != priority {
            objectives.insert(Objective(priority: priority, cost: LinearExpression()), at: level)
        }
        objectives[level].cost.add(rows[symbol] ?? LinearExpression(Variable(symbol: symbol)), times: weight)
    }

    /// Makes `subject` basic by solving `equation = 0` for it.
    mutating func solve(_ equation: consuming LinearExpression, for subject: Symbol) {
        var row = equation
        guard let coefficient = row.remove(subject) else { return }
        row.scale(by: -1 / coefficient)
        replace(subject, with: row)
        setRow(row, of: subject)
    }

    mutating func setRow(_ row: LinearExpression, of subject: Symbol) {
        for term in row.terms { columns[term.symbol].append(subject) }
        rows[subject] = row
    }

    @discardableResult mutating func removeRow(of subject: Symbol) -> LinearExpression? {
        rows[subject].take()
    }

    mutating func pivot(entering: Symbol, leaving: Symbol) {
        guard var equation = removeRow(of: leaving) else { return }
        equation.insert(leaving, coefficient: -1)
        solve(equation, for: entering)
    }

    /// Puts an expression in the place of a symbol that is not basic, everywhere.
    mutating func replace(_ symbol: Symbol, with expression: LinearExpression) {
        let users = columns[symbol]
        columns[symbol] = []
        for user in users {
            guard var row = rows[user].take() else { continue }
            if let coefficient = row.remove(symbol) {
                row.add(expression, times: coefficient) { columns[$0].append(user) }
            }
            rows[user] = row
        }
        for level in objectives.indices {
            guard let coefficient = objectives[level].cost.remove(symbol) else { continue }
            objectives[level].cost.add(expression, times: coefficient)
        }
    }

    /// The basic symbol that first reaches zero as `symbol` rises, or falls if `direction` is −1.
    ///
    /// Ties go to the lowest symbol. With the same rule for entering, that is Bland's, which cannot cycle.
    func blockingSymbol(for symbol: Symbol, direction: Double = 1) -> Symbol? {
        var best: (symbol: Symbol, distance: Double)?
        for user in columns[symbol] where kinds[user] == .nonNegative {
            guard let row = rows[user] else { continue }
            let rate = row.coefficient(of: symbol) * direction
            guard rate < 0 else { continue }
            let distance = max(0, row.constant) / -rate
            if let best,
                distance > best.distance + tolerance
                    || (distance > best.distance - tolerance && user > best.symbol)
            {
                continue
            }
            best = (user, distance)
        }
        return best?.symbol
    }

    /// Lowers each priority's cost as far as it goes without raising that of a higher one.
    mutating func optimize() {
        for level in objectives.indices {
            descend { tableau in
                tableau.objectives[level].cost.terms.first { term in
                    tableau.lowersCost(term)
                        && tableau.objectives[..<level].allSatisfy {
                            $0.cost.coefficient(of: term.symbol) == 0
                        }
                }?.symbol
            }
        }
        for symbol in values.indices { values[symbol] = rows[symbol]?.constant ?? 0 }
        for symbol in definitions.symbols { values[symbol] = definitions[symbol].map(value) ?? 0 }
    }

    func value(of expression: LinearExpression) -> Double {
        expression.terms.reduce(expression.constant) { $0 + $1.coefficient * values[$1.symbol] }
    }

    /// Lowers a basic symbol as far as it goes, which may take it out of the basis.
    mutating func minimize(_ symbol: Symbol) {
        descend { tableau in tableau.rows[symbol]?.terms.first(where: tableau.lowersCost)?.symbol }
    }

    private func lowersCost(_ term: LinearExpression.Term) -> Bool {
        term.coefficient < 0 && kinds[term.symbol] == .nonNegative
    }

    private mutating func descend(choosing next: (borrowing Tableau) -> Symbol?) {
        // Rounding errors could defeat Bland's rule, so the steps are counted too.
        for _ in 0..<1000 + 50 * kinds.count {
            guard let entering = next(self), let leaving = blockingSymbol(for: entering) else { return }
            pivot(entering: entering, leaving: leaving)
        }
    }
}
