/// An unknown of one ``Solver``.
package struct Variable: Hashable, Sendable {
    let symbol: Symbol
}

/// A variable's place in the tableau's arrays. The solver's own variables have one too.
typealias Symbol = Int

/// Numbers closer than this are equal.
let tolerance: Double = 1e-8

/// A constant plus multiples of variables.
package struct LinearExpression: Sendable {
    struct Term {
        let symbol: Symbol
        var coefficient: Double
    }

    package var constant: Double
    /// In order of their symbols, and none with a coefficient of zero.
    private(set) var terms: [Term] = []

    package init(_ constant: Double = 0) { self.constant = constant }

    package init(_ variable: Variable) {
        constant = 0
        terms = [Term(symbol: variable.symbol, coefficient: 1)]
    }

    package var isConstant: Bool { terms.isEmpty }

    package mutating func add(_ other: LinearExpression, times factor: Double = 1) {
        add(other, times: factor) { _ in }
    }

    package static func + (first: LinearExpression, second: LinearExpression) -> LinearExpression {
        var sum = first
        sum.add(second)
        return sum
    }

    package static func - (first: LinearExpression, second: LinearExpression) -> LinearExpression {
        var difference = first
        difference.add(second, times: -1)
        return difference
    }

    package static func + (expression: LinearExpression, constant: Double) -> LinearExpression {
        var sum = expression
        sum.constant += constant
        return sum
    }

    package static func - (expression: LinearExpression, constant: Double) -> LinearExpression {
        expression + -constant
    }

    package static func * (expression: LinearExpression, factor: Double) -> LinearExpression {
        var product = LinearExpression()
        product.add(expression, times: factor)
        return product
    }

    /// Adds a multiple of `other`, and names each symbol that is new to this expression.
    mutating func add(_ other: LinearExpression, times factor: Double, noting arrival: (Symbol) -> Void) {
        constant += other.constant * factor
        guard !other.terms.isEmpty else { return }
        var merged: [Term] = []
        merged.reserveCapacity(terms.count + other.terms.count)
        var own = 0
        for term in other.terms {
            while own < terms.count, terms[own].symbol < term.symbol {
                merged.append(terms[own])
                own += 1
            }
            var sum = term.coefficient * factor
            let isNew = own == terms.count || terms[own].symbol != term.symbol
            if !isNew {
                sum += terms[own].coefficient
                own += 1
            }
            guard abs(sum) > tolerance else { continue }
            merged.append(Term(symbol: term.symbol, coefficient: sum))
            if isNew { arrival(term.symbol) }
        }
        merged.append(contentsOf: terms[own...])
        terms = merged
    }

    /// Adds a term for a symbol that the expression lacks.
    mutating func insert(_ symbol: Symbol, coefficient: Double) {
        terms.insert(Term(symbol: symbol, coefficient: coefficient), at: place(for: symbol))
    }

    func coefficient(of symbol: Symbol) -> Double {
        let index = place(for: symbol)
        return index < terms.count && terms[index].symbol == symbol ? terms[index].coefficient : 0
    }

    /// Takes a symbol's term out, and gives its coefficient.
    @discardableResult mutating func remove(_ symbol: Symbol) -> Double? {
        let index = place(for: symbol)
        return index < terms.count && terms[index].symbol == symbol
            ? terms.remove(at: index).coefficient : nil
    }

    mutating func scale(by factor: Double) {
        constant *= factor
        for index in terms.indices { terms[index].coefficient *= factor }
    }

    private func place(for symbol: Symbol) -> Int {
        var (low, high) = (0, terms.count)
        while low < high {
            let middle = (low + high) / 2
            if terms[middle].symbol < symbol { low = middle + 1 } else { high = middle }
        }
        return low
    }
}
