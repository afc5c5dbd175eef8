import TesseraLayout

extension Trap {
    /// The cause, as the end of a sentence.
    var cause: String {
        switch self {
        case .lost(let site): "it needs `\(Site.all[site].text)`: \(Site.all[site].reason ?? "")"
        case .unset(let site): "'\(Site.all[site].text)' has a value only in the running app"
        case .crash(let message, _): message
        }
    }

    /// The error that the trap is when it leaves `subject`, such as "the layout", with nothing to give.
    func error(stopping subject: String) -> (message: String, position: FilePosition?) {
        switch self {
        case .lost(let number):
            let site = Site.all[number]
            guard !site.isRequired else { return (site.reason ?? "", site.position) }
            return (
                "\(subject) needs `\(site.text)`, which cannot run here: \(site.reason ?? "")" + site.advice,
                site.position
            )
        case .unset(let number):
            let site = Site.all[number]
            return (
                "\(subject) needs '\(site.text)', which has a value only in the running app" + site.advice,
                site.position
            )
        case .crash(let message, let position): return ("\(subject) crashed: \(message)", position)
        }
    }
}

extension Site {
    /// The remedy, as the rest of a message.
    var advice: String {
        guard let remedy, !remedy.isEmpty else {
            return reason == nil
                ? ""
                : ". A file of your own, such as Scenes/Previews.swift, can declare a stand-in for what is missing"
        }
        return ". " + remedy
    }
}
