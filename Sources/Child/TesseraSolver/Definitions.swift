/// The basic symbols that may take any value, each as an expression of other symbols.
///
/// No pivot ever asks whether such a symbol stays positive, so its expression is left as it was given. The
/// position of the thousandth view in a stack then names only its neighbour, and not all 999 heights above it.
struct Definitions {
    private struct Entry {
        let expression: LinearExpression
        /// The expression names only defined symbols of a lower rank.
        let rank: Int
    }

    private var entries: [Entry?] = []
    /// For each symbol, how many definitions have named it.
    private(set) var mentions: [Int] = []
    /// The symbols of rank 1, 2, 3 and so on.
    private var late: [Symbol] = []
    /// The symbols of rank −1, −2, −3 and so on.
    private var early: [Symbol] = []

    /// The defined symbols, each after those that it names.
    var symbols: [Symbol] { (early.reversed() + late).filter { entries[$0] != nil } }

    subscript(symbol: Symbol) -> LinearExpression? { entries[symbol]?.expression }

    mutating func addSymbol() {
        entries.append(nil)
        mentions.append(0)
    }

    /// If any definition names `symbol`, then `expression` must name no defined symbol. So there is never a cycle.
    mutating func define(_ symbol: Symbol, as expression: LinearExpression) {
        if mentions[symbol] == 0 { late.append(symbol) } else { early.append(symbol) }
        entries[symbol] = Entry(
            expression: expression, rank: mentions[symbol] == 0 ? late.count : -early.count)
        for term in expression.terms { mentions[term.symbol] += 1 }
    }

    mutating func undefine(_ symbol: Symbol) { entries[symbol] = nil }

    /// Writes an expression out in terms that name no defined symbol, and gives its constant.
    ///
    /// Higher ranks go first, so each definition is read once, and not at all if its terms have cancelled.
    func expand(_ expression: LinearExpression, into receive: (LinearExpression.Term) -> Void) -> Double {
        var pending: [(entry: Entry, factor: Double)] = []
        var constant = 0.0
        func take(_ expression: LinearExpression, times factor: Double) {
            constant += expression.constant * factor
            for term in expression.terms {
                let coefficient = term.coefficient * factor
                guard let entry = entries[term.symbol] else {
                    receive(LinearExpression.Term(symbol: term.symbol, coefficient: coefficient))
                    continue
                }
                let below = pending.lastIndex { $0.entry.rank <= entry.rank }
                if let below, pending[below].entry.rank == entry.rank {
                    pending[below].factor += coefficient
                } else {
                    pending.insert((entry, coefficient), at: below.map { $0 + 1 } ?? 0)
                }
            }
        }
        take(expression, times: 1)
        while let (entry, factor) = pending.popLast() {
            if abs(factor) > tolerance { take(entry.expression, times: factor) }
        }
        return constant
    }
}
