import TesseraSolver
import TestSupport
import Testing

/// Lengths laid end to end, as in a stack view.
@Test(arguments: 0..<10) func aChainFollowsItsLengthsAsTheyAreReplaced(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let solver = Solver()
    let count = 60
    let starts = (0...count).map { _ in LinearExpression(solver.makeVariable()) }
    let lengths = (0...count).map { _ in LinearExpression(solver.makeVariable(isNonNegative: true)) }
    // The links come in any order, so that pieces of the chain are joined at both ends.
    let order = (0..<count).map { (index: $0, key: random.int(0...1000)) }.sorted { $0.key < $1.key }.map(
        \.index)
    let links = try order.map { try solver.require(starts[$0 + 1] - starts[$0] - lengths[$0], .equal) }
    try solver.require(starts[0], .equal)
    try solver.require(starts[count] - lengths[count], .equal)
    var wanted = [Double](repeating: 5, count: count)
    var holds = (0..<count).map { solver.prefer(lengths[$0] - 5, .equal, priority: 750) }
    for _ in 0..<20 {
        let index = random.int(0...count - 1)
        wanted[index] = Double(random.int(0...50))
        solver.remove(holds[index])
        holds[index] = solver.prefer(lengths[index] - wanted[index], .equal, priority: 750)
        let probe = random.int(0...count)
        #expect(abs(solver.value(of: starts[probe]) - wanted[..<probe].reduce(0, +)) < 1e-6)
    }
    solver.remove(links[0])
    try solver.require(starts[count] - 9000, .equal)
    let cut = order[0]
    #expect(abs(solver.value(of: starts[cut]) - wanted[..<cut].reduce(0, +)) < 1e-6)
    #expect(abs(solver.value(of: starts[cut + 1]) + wanted[(cut + 1)...].reduce(0, +) - 9000) < 1e-6)
}
