import TesseraLayout
import TesseraScene
import TestSupport
import Testing

struct OverrideTests {
    @Test(arguments: [
        ("style: {font: A, labels: false}", "style: {Font: B}", "style: {font: B, labels: false}"),
        ("style: {palette: [red, blue]}", "style: {palette: [tan]}", "style: {palette: [tan]}"),
        ("style: {font: A}", "style: null", "scale: 2"),
        (
            "layout: {type: grid, columns: 5}", "layout: {spacing: 1}",
            "layout: {type: grid, columns: 5, spacing: 1}"
        ),
        ("layout: {type: grid, columns: 5}", "layout: {type: mosaic}", "layout: mosaic"),
        ("layout: grid", "layout: {columns: 3}", "layout: {type: grid, columns: 3}"),
        ("layout: {0: grid}", "layout: {type: list}", "layout: list"),
        ("layout: {type: grid, ratio: 2}", "layout: {rowHeight: 9}", "layout: {type: grid, rowHeight: 9}"),
        (
            "layout: {type: grid, columns: {0: 1}}", "layout: {columns: {minimumWidth: 9}}",
            "layout: {type: grid, columns: {minimumWidth: 9}}"
        ),
        (
            "layout: {type: compositional, group: {height: {estimated: 1}}}",
            "layout: {group: {height: {fractionalWidth: 1}}}",
            "layout: {type: compositional, group: {height: {fractionalWidth: 1}}}"
        ),
        ("viewport: [1, 2]", "device: ipad", "device: ipad"),
        ("device: ipad", "viewport: [1, 2]", "device: ipad, viewport: [1, 2]"),
        ("safeArea: {left: 1, top: 2}", "safeArea: {leading: 3}", "safeArea: [2, 3, 0, 0]"),
        (
            "sections: [{id: a, header: A}, {id: b}, {items: 1}]",
            "sections: {a: {header: {pinned: true}}, b: null}",
            "sections: [{id: a, header: {text: A, pinned: true}}, {items: 1}]"
        ),
    ])
    func merging(base: String, override: String, result: String) throws {
        let expected = try contents(of: scene("{\(result)}"))
        #expect(try contents(of: scene("{\(base), variants: {v: {\(override)}}}", variant: "v")) == expected)
        try withFiles(["base.yaml": "{\(base)}"]) { folder in
            let extended = try scene("{extends: base.yaml, \(override)}", in: folder)
            #expect(contents(of: extended) == expected)
        }
    }

    /// These name users' reference files, so they can never change.
    @Test(arguments: [
        ("variants: {wide: {}, Night_2: {}}\nmatrix: {snap: [none, start]}", "wide Night_2 snap-none start"),
        (
            "matrix: {layoutDirection: [rtl], appearance: [light, Dark], device: [iPhone SE, ipad]}",
            "iphone-se-light-rtl iphone-se-dark-rtl ipad-light-rtl ipad-dark-rtl"
        ),
        ("matrix: {viewport: [[320, 568], 390x844, {height: 2, width: 1.5}]}", "320x568 390x844 1_5x2"),
        (
            "matrix: {offset: [-20, 100pt, end], landscape: [true]}",
            "landscape-true-offset-_20 landscape-true-offset-100 landscape-true-end"
        ),
        ("matrix: {layout: [{columns: 3, type: grid}, list]}", "grid-3 list"),
    ])
    func names(text: String, expected: String) throws {
        let file = try sceneFile(text)
        #expect(file.variantNames.joined(separator: " ") == expected)
        for name in file.variantNames { _ = try file.scene(variant: name) }
    }

    @Test func aCombinationTakesEveryValue() throws {
        let decoded = try scene(
            "matrix: {device: [ipad, iphone-se], appearance: [light, dark]}", variant: "iphone-se-dark")
        #expect(decoded.viewport.width == 375 && decoded.appearance == .dark)
    }

    @Test(arguments: [
        ("variants: {../up: {}}", "only letters, digits"), ("variants: {a: {}, A: {}}", "two variants"),
        ("variants: {a: {scael: 1}}", "did you mean 'scale'?"), ("variants: {a: {extends: b}}", "top level"),
        ("matrix: {appearance: dark}", "a list of values"),
        ("matrix: {appearance: [dark, dim]}", "light or dark"),
        ("sections: [{id: hero}]\nvariants: {a: {sections: {heor: {}}}}", "did you mean 'hero'?"),
        ("matrix: {style: [{font: \(String(repeating: "a", count: 121))}]}", "limit of 120 bytes"),
        ("sections: {a: {}}", "a list of sections"),
    ])
    func faults(text: String, cause: String) { #expect(errors(text).contains(cause)) }

    @Test func unknownVariant() {
        #expect(
            errorMessage { try scene("variants: {wide: {}}", variant: "wdie") }.hasSuffix(
                "did you mean 'wide'?"))
    }
}

struct ReferencedFileTests {
    @Test func pathsStartFromTheFileThatWroteThem() throws {
        let files = [
            "shared é/base.yaml":
                "sections: [{id: a, items: {from: data/items.json}}, {id: b}]\nvariants: {v: {scale: 1}}",
            "shared é/data/items.json": #"[{"image": "a.png", "sku": 7}, "Two"]"#, "shared é/data/a.png": "",
            "b.png": "",
        ]
        try withFiles(files) { folder in
            let file = try sceneFile(
                "extends: shared é/base.yaml\nsections: {b: {items: [{image: b.png}]}}", in: folder)
            let items = try file.scene(variant: "v").sections.flatMap(\.items)
            #expect(items.map(\.image) == [folder + "/shared é/data/a.png", nil, folder + "/b.png"])
            #expect(items[0].values == ["sku": 7] && items[1].text == "Two")
            #expect(file.referencedFiles == files.keys.map { folder + "/" + $0 }.sorted())
        }
    }

    @Test(arguments: [("P [1]", "a.JPG b.png"), ("P*/*", "a.JPG b.png"), ("./P [1]/*.jpg", "a.JPG")])
    func photosByPattern(pattern: String, names: String) throws {
        try withFiles(["P [1]/b.png": "", "P [1]/a.JPG": "", "P [1]/._a.JPG": "", "P [1]/Thumbs.db": ""]) {
            folder in
            let items = try scene("sections: [{items: {images: '\(pattern)'}}]", in: folder).sections[0].items
            #expect(items.map(\.image) == names.split(separator: " ").map { "\(folder)/P [1]/\($0)" })
        }
    }

    @Test(arguments: [
        ("sections: [{items: [{image: baech.png}]}]", "s.yaml:1:29", "did you mean 'beach.png'?"),
        ("sections: [{items: [{image: .}]}]", "s.yaml:1:29", "is not a file"),
        ("sections: [{items: {images: '*'}}]", "s.yaml:1:29", "HEIC"),
        ("sections: [{items: {images: 'x/*'}}]", "s.yaml:1:29", "finds no PNG, JPEG or WebP"),
        ("sections: [{items: {from: bad.json}}]", "bad.json:2:11", "'ratio'"),
        ("sections: [{items: {from: loop.yaml}}]", "loop.yaml:1:29", "circle"),
        ("extends: a.yaml", "b.yaml:1:10", "circle"), ("extends: none.yaml", "s.yaml:1:10", "No such file"),
    ])
    func faults(text: String, place: String, cause: String) throws {
        let files = [
            "beach.png": "", "c.heic": "", "bad.json": "[\n{\"ratio\": 0}]", "a.yaml": "extends: b.yaml",
            "b.yaml": "extends: ./a.yaml",
            "loop.yaml": "- sections: [{items: {from: loop.yaml}}]",
        ]
        try withFiles(files) { folder in
            let message = errors(text, in: folder)
            #expect(message.contains(place + ": error:") && message.contains(cause), "\(message)")
        }
    }

    @Test func aBrokenSceneStillNamesItsFiles() throws {
        #expect(try sceneFile("sections: [{items: [{image: none.png}]}]").referencedFiles == ["none.png"])
    }
}
