import TesseraBuild

/// What reading a project needs of the compiler, the scanner and the cache.
package protocol ProjectTools: Sendable {
    /// The folder into which `tessera resolve` clones packages.
    var packageCache: String? { get }

    /// The JSON that a manifest prints.
    func run(_ manifest: ManifestFile) throws -> [UInt8]

    func outline(of files: [SourceFile], in module: AppModule) throws -> SourceOutline
}

/// What some Swift files hold between them, leaving aside tests and scripts.
package struct SourceOutline: Codable, Sendable {
    /// In order of name.
    package var imports: [String] = []
    /// Whether there is a subclass of one of UIKit's classes.
    package var declaresViews: Bool = false
    /// Whether anything is `public` or `open`.
    package var declaresInterface: Bool = false

    package init() {}
}
