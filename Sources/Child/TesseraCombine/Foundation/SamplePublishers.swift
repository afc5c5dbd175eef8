import TesseraFoundation

extension AnyPublisher: SampleWrapper {
    /// A publisher of `Void` tells of events, and none has happened.
    package static func sample(of content: () throws -> Output) throws -> AnyPublisher {
        guard Output.self != Void.self else { return Empty(completeImmediately: false).eraseToAnyPublisher() }
        return Result.Publisher(.success(try content())).eraseToAnyPublisher()
    }
}

extension CurrentValueSubject: SampleWrapper {
    package static func sample(of content: () throws -> Output) throws -> CurrentValueSubject {
        CurrentValueSubject(try content())
    }
}

extension PassthroughSubject: SampleWrapper {
    package static func sample(of content: () throws -> Output) -> PassthroughSubject { PassthroughSubject() }
}
