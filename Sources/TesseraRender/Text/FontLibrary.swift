/// Chooses the fonts for some text: Inter alone, which loads quickly, unless the text needs more.
struct FontLibrary {
    private lazy var interConfiguration: FontConfiguration? = FontConfiguration.inter()
    private lazy var installedConfiguration: FontConfiguration = FontConfiguration.installed()
    private lazy var inter: Shaper? = interConfiguration.map(Shaper.init)
    private lazy var installed: Shaper = Shaper(installedConfiguration)

    var interVersion: String? {
        mutating get {
            (interConfiguration ?? installedConfiguration).version(of: FontConfiguration.defaultFamily)
        }
    }

    mutating func lines(of text: String, face: Font.Face, width: Double, limit: Int) -> [TextLine] {
        let family = face.family ?? FontConfiguration.defaultFamily
        let isDefault = family == FontConfiguration.defaultFamily
        if isDefault, interConfiguration?.covers(text) == true, let inter {
            return inter.lines(of: text, family: family, weight: face.weight, width: width, limit: limit)
        }
        let isInstalled = installedConfiguration.version(of: family) != nil
        var lines = installed.lines(
            of: text, family: isInstalled ? family : FontConfiguration.defaultFamily, weight: face.weight,
            width: width, limit: limit)
        if !isInstalled, !lines.isEmpty {
            lines[0].problems.append(isDefault ? .missingInter : .missingFamily(family))
        }
        return lines
    }
}
