import TesseraSolver
import TestSupport
import Testing

@Suite struct SolverTests {
    let solver = Solver()

    func variable(isNonNegative: Bool = false) -> LinearExpression {
        LinearExpression(solver.makeVariable(isNonNegative: isNonNegative))
    }

    @Test func aHigherPriorityBeatsAnyNumberOfLowerOnes() {
        let x = variable()
        for _ in 0..<50 { solver.prefer(x * 1000 - 5000, .equal, priority: 749) }
        let higher = solver.prefer(x - 100, .equal, priority: 750)
        #expect(abs(solver.value(of: x) - 100) < 1e-9)
        solver.remove(higher)
        #expect(abs(solver.value(of: x) - 5) < 1e-9)
    }

    @Test func weightsDecideWithinAPriority() throws {
        let (first, second) = (variable(), variable())
        try solver.require(first + second - 100, .equal)
        solver.prefer(first - 30, .equal, priority: 250, weight: 1.001)
        solver.prefer(second - 30, .equal, priority: 250)
        #expect([first, second].map(solver.value) == [30, 70])
    }

    @Test func aConflictNamesItsCausesAndChangesNothing() throws {
        let (x, y, z) = (variable(), variable(), variable())
        let causes = [try solver.require(x - 10, .greaterThanOrEqual), try solver.require(y - x - 5, .equal)]
        try solver.require(z - 1, .equal)
        let conflict = #expect(throws: Solver.Conflict.self) { try solver.require(y - 12, .lessThanOrEqual) }
        #expect(conflict?.constraints == causes)
        solver.prefer(y, .equal, priority: 1)
        #expect([x, y, z].map(solver.value) == [10, 15, 1])
    }

    @Test func aRepeatedEquationOutlivesTheFirst() throws {
        let x = variable(isNonNegative: true)
        let first = try solver.require(x - 10, .equal)
        try solver.require(x * 2 - 20, .equal)
        solver.prefer(x - 3, .equal, priority: 1)
        solver.remove(first)
        #expect(solver.value(of: x) == 10)
    }

    @Test func ambiguityIsFoundWithoutMovingAnything() throws {
        let (x, y, z) = (variable(), variable(), variable())
        try solver.require(x - 8, .greaterThanOrEqual)
        solver.prefer(y - 4, .equal, priority: 1)
        #expect([x, y, z].map(solver.isAmbiguous) == [true, false, true])
        #expect([x, y].map(solver.value) == [8, 4])
    }

    /// Constraints on two variables, whose best solution lies where two of their lines cross.
    struct Line {
        var x: Double
        var y: Double
        var constant: Double
        var relation: Solver.Relation
        /// 0 is required, and 1 beats 2.
        var rank: Int

        func error(at point: (x: Double, y: Double)) -> Double {
            let value = x * point.x + y * point.y + constant
            return relation == .equal ? abs(value) : max(0, relation == .lessThanOrEqual ? value : -value)
        }
    }

    func costs(of lines: [Line], at point: (x: Double, y: Double)) -> [Int] {
        (0...3).map { rank in
            Int((lines.filter { $0.rank == rank }.reduce(0) { $0 + $1.error(at: point) } * 9973).rounded())
        }
    }

    func leastCosts(of lines: [Line]) -> [Int] {
        let axes = [(1.0, 0.0), (0, 1)].map { Line(x: $0, y: $1, constant: 0, relation: .equal, rank: 4) }
        var best = [Int.max]
        for first in lines + axes {
            for second in lines + axes where first.x * second.y > first.y * second.x {
                let determinant = first.x * second.y - first.y * second.x
                let x = (first.y * second.constant - second.y * first.constant) / determinant
                let y = (second.x * first.constant - first.x * second.constant) / determinant
                let found = costs(of: lines, at: (x, y))
                if found.lexicographicallyPrecedes(best) { best = found }
            }
        }
        return best
    }

    @Test(arguments: 0..<40) func agreesWithTryingEveryCrossing(seed: Int) {
        var random = SeededRandom(seed: seed)
        let (x, y) = (variable(), variable(isNonNegative: true))
        let floor = Line(x: 0, y: 1, constant: 0, relation: .greaterThanOrEqual, rank: 0)
        var added: [(line: Line, constraint: Solver.Constraint)] = []
        for _ in 0..<16 {
            let line = Line(
                x: Double(random.int(-2...2)), y: Double(random.int(-2...2)),
                constant: Double(random.int(-6...6)),
                relation: random.pick([.equal, .lessThanOrEqual, .greaterThanOrEqual]),
                rank: random.int(0...3))
            let expression = x * line.x + y * line.y + line.constant
            if !added.isEmpty, random.int(0...2) == 0 {
                solver.remove(added.remove(at: random.int(0...added.count - 1)).constraint)
            } else if line.rank > 0 {
                added.append((line, solver.prefer(expression, line.relation, priority: Double(-line.rank))))
            } else if let constraint = try? solver.require(expression, line.relation) {
                added.append((line, constraint))
            } else {
                #expect(leastCosts(of: added.map(\.line) + [floor, line])[0] > 0)
            }
            let lines = added.map(\.line) + [floor]
            let found = costs(of: lines, at: (solver.value(of: x), solver.value(of: y)))
            #expect(found[0] == 0)
            #expect(zip(found, leastCosts(of: lines)).allSatisfy { abs($0 - $1) <= 1 })
        }
    }
}
