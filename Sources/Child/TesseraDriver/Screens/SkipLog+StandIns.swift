import TesseraLayout
import TesseraUIKit

extension SkipLog {
    /// A skip after which there is nothing worth drawing, if there has been one.
    ///
    /// With several collection views, the layout that was lost may be another's.
    func fatalSkip(hasSeveralCollections: Bool) -> (message: String, position: FilePosition?)? {
        for skip in skips where skip.purpose == .setUp {
            let site = Site.all[skip.site]
            if let trap = skip.trap, trap.isUnset, !site.isIndirect,
                site.effect == .frames || site.effect == .layout
            {
                return trap.error(stopping: "`\(site.text)`, which sets up the layout,")
            }
            guard site.effect == .layout, !hasSeveralCollections else { continue }
            if let trap = skip.trap {
                return trap.error(stopping: "`\(site.text)`, which sets up the layout,")
            }
            return Trap.lost(site: skip.site).error(stopping: "the layout")
        }
        return nil
    }

    /// The crash of a method that a step called, unless code that was left out may be its cause.
    ///
    /// - Parameter earlier: The number of skips before the call.
    func ownCrash(in method: String, after earlier: Int) -> (message: String, position: FilePosition?)? {
        guard let first = skips.dropFirst(earlier).first(where: { $0.purpose == .setUp }),
            case .crash(let message, _) = first.trap,
            !skips.prefix(earlier).contains(where: { Site.all[$0.site].effect == .items })
        else { return nil }
        return ("\(method) crashed: \(message)", Site.all[first.site].position)
    }

    /// One stand-in for each place at which code was skipped, and each empty property that the layout read.
    ///
    /// - Parameter isSurrounded: Whether other views have a say in the collection view's frame.
    func standIns(isSurrounded: Bool) -> [StandIn] {
        var bySite: [Int: StandIn] = [:]
        for skip in skips {
            let (site, affects) = (Site.all[skip.site], effect(of: skip, isSurrounded: isSurrounded))
            guard bySite[skip.site].map({ $0.affects.isMilder(than: affects) }) ?? true else { continue }
            var message = "`\(site.text)` was skipped: \(skip.trap?.cause ?? site.reason ?? "")"
            if affects == .frames, case .unset(let state) = skip.trap { message += Site.all[state].advice }
            bySite[skip.site] = StandIn(
                skip.trap == nil ? .skipped : .trapped, affects: affects, message: message, file: site.file,
                line: site.line)
        }
        for number in emptyReads {
            let site = Site.all[number]
            let message = "the layout reads '\(site.text)', which is still nil or empty here" + site.advice
            bySite[number] = StandIn(
                .estimate, affects: .frames, message: message, file: site.file, line: site.line)
        }
        return bySite.sorted { $0.key < $1.key }.map(\.value)
    }

    /// The skips that may be why a screen has no collection view, as lines of a message.
    var likelyCauses: [String] {
        let likely = skips.filter {
            Site.all[$0.site].effect != .look || Site.all[$0.site].text.lowercased().contains("collection")
        }
        return likely.prefix(3).map { skip in
            let site = Site.all[skip.site]
            return
                "\(site.file):\(site.line): `\(site.text)` was skipped: \(skip.trap?.cause ?? site.reason ?? "")"
        }
    }

    private func effect(of skip: Skip, isSurrounded: Bool) -> StandIn.Effect {
        switch (skip.purpose, Site.all[skip.site].effect) {
        case (.layout, _): .frames
        case (.count, _): .items
        // Whether a cell's contents decide its size is known only to the collection view, which reports that.
        case (.cell, _), (_, .look): .look
        case (_, .items): .items
        case (_, .surroundings): isSurrounded ? .frames : .look
        case (_, .frames), (_, .layout): .frames
        }
    }
}

extension StandIn.Effect {
    fileprivate func isMilder(than other: Self) -> Bool {
        self != other && (self == .look || other == .frames)
    }
}
