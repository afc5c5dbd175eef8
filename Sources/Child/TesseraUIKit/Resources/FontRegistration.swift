// The part of Core Text with which apps and libraries register their font files.

import TesseraLayout

#if !canImport(Darwin)
    public enum CTFontManagerScope: UInt32, Sendable { case none, process, persistent, user }

    public final class CGDataProvider {
        public let data: CFData?

        public init?(data: CFData) { self.data = data }

        public init?(url: CFURL) {
            guard let data = try? Data(contentsOf: url) else { return nil }
            self.data = data
        }

        public convenience init?(data: NSData) { self.init(data: Data(referencing: data)) }
    }

    public final class CGFont {
        fileprivate let path: String

        /// The bytes must be those of one of the app's font files.
        public init?(_ provider: CGDataProvider) {
            guard
                let path = mayBeAbsent(provider.data.flatMap(AppResources.current.fonts.path(withContents:)))
            else { return nil }
            self.path = path
        }

        public var postScriptName: CFString? { file?.postScriptName }
        public var fullName: CFString? { file.map { $0.familyName + " " + $0.styleName } }

        private var file: FontFile? { AppResources.current.fonts.files.first { $0.path == path }?.file }
    }

    @discardableResult public func CTFontManagerRegisterFontsForURL(
        _ url: CFURL, _ scope: CTFontManagerScope, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
    ) -> Bool {
        AppResources.current.fonts.register(fileNamed: url.lastPathComponent)
    }

    @discardableResult public func CTFontManagerRegisterGraphicsFont(
        _ font: CGFont, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
    ) -> Bool {
        AppResources.current.fonts.register(fileNamed: String(font.path.fileName))
    }
#endif
