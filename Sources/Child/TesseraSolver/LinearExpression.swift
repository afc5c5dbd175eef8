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

    /// The terms may be in any order, and may repeat a symbol.
    init(_ constant: Double, summing unsorted: consuming [Term]) {
        self.constant = constant
        terms = unsorted
        terms.sort { $0.symbol < $1.symbol }
        var count = 0
        for index in terms.indices {
            let term = terms[index]
            if count > 0, terms[count - 1].symbol == term.symbol {
                terms[count - 1].coefficient += term.coefficient
            } else {
                terms[count] = term
                count += 1
            }
        }
        terms.removeLast(terms.count - count)
        terms.removeAll { abs($0.coefficient) <= tolerance }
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
        // A long row is changed term by term, since merging would move all of it.
        guard terms.count < 16 * other.terms.count else {
            for term in other.terms where add(term.coefficient * factor, of: term.symbol) {
                arrival(term.symbol)
            }
            return
        }
        // Merging from the back needs no second array. What cancels or coincides leaves a gap, which is then closed.
        var own = terms.count
        terms.append(contentsOf: other.terms)
        var merged = terms.count
        terms.withUnsafeMutableBufferPointer { terms in
            for term in other.terms.reversed() {
                while own > 0, terms[own - 1].symbol > term.symbol {
                    (own, merged) = (own - 1, merged - 1)
                    terms[merged] = terms[own]
                }
                var sum = term.coefficient * factor
                let isNew = own == 0 || terms[own - 1].symbol != term.symbol
                if !isNew {
                    own -= 1
                    sum += terms[own].coefficient
                }
                guard abs(sum) > tolerance else { continue }
                merged -= 1
                terms[merged] = Term(symbol: term.symbol, coefficient: sum)
                if isNew { arrival(term.symbol) }
            }
        }
        terms.removeSubrange(own..<merged)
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

    /// Adds to one coefficient, and says whether the symbol is new to the expression.
    private mutating func add(_ amount: Double, of symbol: Symbol) -> Bool {
        let index = place(for: symbol)
        guard index < terms.count, terms[index].symbol == symbol else {
            guard abs(amount) > tolerance else { return false }
            terms.insert(Term(symbol: symbol, coefficient: amount), at: index)
            return true
        }
        terms[index].coefficient += amount
        if abs(terms[index].coefficient) <= tolerance { terms.remove(at: index) }
        return false
    }

    private func place(for symbol: Symbol) -> Int {
        var low = 0
        var high = terms.count
        while low < high {
            let middle = (low + high) / 2
            if terms[middle].symbol < symbol { low = middle + 1 } else { high = middle }
        }
        return low
    }
}
