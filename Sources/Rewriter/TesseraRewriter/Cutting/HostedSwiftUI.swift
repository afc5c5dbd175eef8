import SwiftSyntax

/// What SwiftUI would show in a cell is a placeholder, whatever is chained to it.
enum HostedSwiftUI {
    static let replacement: String = "UIHostingConfiguration {}"

    static func replaces(_ call: FunctionCallExprSyntax) -> Bool {
        call.firstToken(viewMode: .sourceAccurate)?.text == "UIHostingConfiguration"
    }
}
