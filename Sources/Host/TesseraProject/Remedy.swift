import TesseraSystem

/// The sentences that name what is missing, and say what to do.
enum Remedy {
    static func forPod(_ name: String) -> String { "the pod \(name) is not here; run `pod install`" }

    static func forCarthage(_ name: String) -> String {
        "the source of \(name) is not in Carthage/Checkouts; run `carthage checkout`"
    }

    static func forPinnedPackage(_ name: String, in folder: String) -> String {
        "the package \(name) is not here; run `tessera resolve \(folder.quotedForShell)`"
    }

    static func forUnpinnedPackage(_ name: String, in folder: String) -> String {
        "the package \(name) is not here, and no Package.resolved pins it; add its checkout to the sources, "
            + "or have Xcode or SwiftPM write that file and run `tessera resolve \(folder.quotedForShell)`"
    }

    static func forLocalPackage(at folder: String) -> String {
        "the package in \(folder) is not here; if it is a submodule, run `git submodule update --init`"
    }

    static func forOtherCode(in name: String) -> String {
        "\(name) is Objective-C, C or a binary, which Tessera cannot run; "
            + "declare what the screen needs of it in preview code"
    }
}
