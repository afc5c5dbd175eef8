import TesseraLayout
import TestSupport
import Testing

extension Scene {
    fileprivate func list(after steps: [Step], at moment: Double? = nil) throws -> AttributeList {
        var player = try StepPlayer(steps) { try LivingScene(self, measuring: FixedMeasurer()) }
        return try player.layout(at: moment ?? Double(steps.count)).attributeList(.all)
    }
}

@Suite struct StepTests {
    private let scene = Scene(ListLayout(), tall(10, 20, 30, 40))

    @Test func aBatchDeletesByOldIndicesAndInsertsByNew() throws {
        let batch = Step.batch([
            .insert(tall(75), at: 0), .delete(at: 1), .move(at: 3, to: 1), .replace(at: 0, with: tall(5)),
        ])
        #expect(try scene.list(after: [batch]).elements.map(\.frame.height) == [75, 40, 5, 30])
    }

    @Test func halfWayWhatComesAndGoesIsHalfFadedAndTheRestHalfMoved() throws {
        let list = try scene.list(after: [.batch([.delete(at: 0), .insert(tall(50), at: 3)])], at: 0.5)
        #expect(
            list.elements.map { [Double($0.item), $0.frame.y, $0.alpha] } == [
                [0, 0, 0.5], [0, 5, 1], [1, 25, 1], [2, 55, 1], [3, 90, 0.5],
            ])
        #expect(list.contentSize.height == 120)
    }

    @Test func theOffsetStaysWithinTheNewRange() throws {
        let long = Scene(ListLayout(rowHeight: 100), 20)
        #expect(try long.list(after: [.scroll(to: 900), .delete(at: 0)]).contentOffset.y == 900)
        #expect(try long.list(after: [.scroll(to: 900), .reload([7]), .reload([20])]).contentOffset.y == 300)
        #expect(try long.list(after: [.scroll(to: 900)], at: 0.25).contentOffset.y == 225)
    }

    @Test func theScreenTurnsAndTurnsBack() throws {
        let steps: [Step] = [.landscape(true), .windowWidth(150), .landscape(false)]
        #expect(
            try [1, 2, 3].map { try scene.list(after: steps, at: $0).viewport.numbers } == [
                [400, 300], [150, 300], [150, 400],
            ])
    }

    @Test(arguments: [
        (Step.insert(1, at: 5), "section 0 will have 5 items, so none can go to index 5"),
        (.delete(at: 3, count: 2), "there is no item 4"), (.delete(at: -1), "is -1"),
        (.move(at: 0, to: 0, toSection: 1), "there is no section 1"),
        (.batch([.delete(at: 0), .move(at: 0, to: 1)]), "changed twice"),
        (.batch([.insert(1, at: 0), .move(at: 2, to: 0)]), "two items go to index 0"),
        (.batch([.scroll(to: 3)]), "a batch holds only"), (.call("add"), "only a screen"),
        (.windowWidth(301), "the screen is only 300 wide"),
    ])
    func aStepThatDoesNotFitIsAnError(step: Step, words: String) {
        #expect { try scene.list(after: [step]) } throws: {
            "\($0)".contains("step 1: ") && "\($0)".contains(words)
        }
    }

    @Test func thereIsNoMomentPastTheLastStep() {
        #expect(throws: TesseraError.self) { try scene.list(after: [.delete(at: 0)], at: 1.5) }
        #expect(throws: TesseraError.self) {
            try scene.list(after: Array(repeating: .scroll(to: 0), count: 1001))
        }
    }

    @Test(arguments: 0..<20)
    func stepsDoWhatAnArrayDoes(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        var (heights, steps) = ([10.0, 20, 30, 40], [Step]())
        for number in 1...12 {
            let (from, to, height) = (
                random.int(0...heights.count - 1), random.int(0...heights.count - 1), Double(100 + number)
            )
            switch random.int(heights.count > 1 ? 0...2 : 0...1) {
            case 0:
                steps.append(.insert(tall(height), at: from))
                heights.insert(height, at: from)
            case 1:
                steps.append(.move(at: from, to: to))
                heights.insert(heights.remove(at: from), at: to)
            default:
                steps.append(.delete(at: from))
                heights.remove(at: from)
            }
        }
        #expect(try scene.list(after: steps).elements.map(\.frame.height) == heights)
    }
}

extension Size {
    fileprivate var numbers: [Double] { [width, height] }
}
