import TesseraLayout

extension AppBundle: WireValue {
    package init(from wire: inout Wire) throws {
        try self.init(name: wire.read())
        modules = try wire.read()
        resourceModule = try wire.read()
        files = try wire.read()
        folders = try wire.read()
        info = try wire.read()
        accentColorName = try wire.read()
        isInferred = try wire.read()
    }

    package func write(to wire: inout Wire) {
        wire.write(name, modules, resourceModule, files, folders, info, accentColorName, isInferred)
    }
}
