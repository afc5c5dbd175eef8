/// A type of a supplied library whose sample delivers a sample of another type, as a publisher does.
package protocol SampleWrapper {
    associatedtype Content
    static func sample(of content: () throws -> Content) throws -> Self
}
