import TesseraLayout

/// A view that the data source is being asked for.
struct ViewRequest {
    let attributes: UICollectionViewLayoutAttributes
    let allowsReuse: Bool
    /// What the data source has dequeued for it so far.
    var dequeued: [UICollectionReusableView] = []
    /// An identifier that it asked for in vain.
    var lostIdentifier: String?
}

// Getting an element's view from the app, or the nearest thing to it.
extension UICollectionView {
    /// A registered view, placed for the element that is being asked for. `nil` if none can be made.
    func dequeueView(for key: ReuseQueue.Key) -> UICollectionReusableView? {
        // Outside a request, the app wants a spare view to measure.
        let request = viewRequest
        let size = request?.attributes.placement.isFinite == true ? request?.attributes.size : nil
        guard
            let view = (request?.allowsReuse == true ? reuseQueue.reuseView(for: key) : nil)
                ?? reuseQueue.makeView(for: key, frame: CGRect(origin: .zero, size: size ?? .zero))
        else {
            viewRequest?.lostIdentifier = key.identifier
            return nil
        }
        guard let attributes = request?.attributes else { return view }
        viewRequest?.dequeued.append(view)
        view.listPlacement = (collectionViewLayout as? UICollectionViewCompositionalLayout)?
            .listPlacement(of: attributes)
        addSubview(view)
        place(view, by: attributes)
        if let cell = view as? UICollectionViewCell, key.kind == nil,
            cell.isSelected != selection.contains(attributes.indexPath)
        {
            _ = callApp(.cell) { cell.isSelected.toggle() }
        }
        return view
    }

    func makeView(for attributes: UICollectionViewLayoutAttributes, reusing allowsReuse: Bool)
        -> UICollectionReusableView
    {
        let (key, outerRequest) = (attributes.key, viewRequest)
        viewRequest = ViewRequest(attributes: attributes, allowsReuse: allowsReuse)
        let view =
            key.category == .decorationView ? makeDecoration(for: attributes) : makeContentView(for: key)
        for other in viewRequest?.dequeued ?? [] where other !== view { other.removeFromSuperview() }
        viewRequest = outerRequest
        return view
    }

    private func makeDecoration(for attributes: UICollectionViewLayoutAttributes) -> UICollectionReusableView
    {
        let kind = attributes.representedElementKind ?? ""
        return collectionViewLayout.decorations.makeView(
            for: .init(kind: kind, identifier: kind), frame: attributes.bounds)
            ?? makePlaceholder(for: attributes.key)
    }

    private func makeContentView(for key: ElementKey) -> UICollectionReusableView {
        let skippedBefore = platform.skippedStatementCount
        // UIKit refuses a view that was not dequeued, which apps return where they expect never to get.
        let given = askDataSource(for: key).flatMap { $0.reuseKey == nil ? nil : $0 }
        let isWhole = given != nil && platform.skippedStatementCount == skippedBefore
        guard let view = given ?? viewRequest?.dequeued.last ?? firstRegisteredView(ofKind: key.kind) else {
            return makePlaceholder(for: key)
        }
        view.sizeDoubts.noteSkips(since: skippedBefore)
        let isInvented = isInvented(key)
        guard isInvented || !isWhole else { return view }
        if given == nil, key.category == .cell, let cell = view as? UICollectionViewCell {
            let owner = sequence(first: self as UIResponder, next: \.next).lazy.compactMap {
                $0 as? any SampleCellCallback
            }.first
            _ = callApp(.cell) { owner?._configureSample(cell, at: key.indexPath) }
        }
        let samples = SampleContent(filling: view, item: key.indexPath.last ?? 0)
        let hasNested = view.offerSamplesToCollections()
        guard isInvented || given == nil || !samples.isEmpty || hasNested else { return view }
        (view.origin, view.samples) = (.sample, samples)
        view.sizeDoubts.isInvented = isInvented || given == nil || hasNested || samples.hasText
        reportStandIn(
            .sample, for: "\(type(of: view))", affects: .look, "\(type(of: view)) shows sample content")
        return view
    }

    private func askDataSource(for key: ElementKey) -> UICollectionReusableView? {
        guard let kind = key.kind else {
            return callApp(.cell) {
                dataSource?.collectionView(self, cellForItemAt: appIndexPath(for: key.indexPath))
            } ?? nil
        }
        let source = responder(to: (any SupplementaryViewCallback).self, for: dataSource)
        return callApp(.cell) {
            source?.collectionView(self, viewForSupplementaryElementOfKind: kind, at: key.indexPath)
        } ?? nil
    }

    /// Stands in where the data source did not get as far as to say which view it wanted.
    private func firstRegisteredView(ofKind kind: String?) -> UICollectionReusableView? {
        guard viewRequest?.lostIdentifier == nil else { return nil }
        if dataSource is any SampleHolding, reuseQueue.keys(ofKind: kind).isEmpty {
            adoptUnusedRegistrations()
        }
        // Apps register UIKit's own class as a last resort, so one of their own is likelier to be meant.
        for key in reuseQueue.keys(ofKind: kind) {
            guard let view = dequeueView(for: key) else { continue }
            if type(of: view) != UICollectionViewCell.self && type(of: view) != UICollectionReusableView.self
            {
                return view
            }
        }
        return viewRequest?.dequeued.first
    }

    private func makePlaceholder(for key: ElementKey) -> UICollectionReusableView {
        let view = key.category == .cell ? UICollectionViewCell() : UICollectionReusableView()
        view.origin = .placeholder
        let name =
            viewRequest?.lostIdentifier.flatMap { $0.hasPrefix("registration ") ? nil : " '\($0)'" } ?? ""
        let what = key.kind.map { "the view\(name) of kind \($0)" } ?? "the cell\(name)"
        reportStandIn(
            .placeholder, for: what, affects: .look,
            "\(what) could not be made here, and is drawn as a placeholder")
        return view
    }
}

extension UIView {
    /// Gives sample items to the empty collection views inside a sample cell, and says whether there are any.
    fileprivate func offerSamplesToCollections() -> Bool {
        guard let nested = self as? UICollectionView else {
            return subviews.count { $0.offerSamplesToCollections() } > 0
        }
        nested.supplied.samples = SampleSize(sections: 1, items: 6)
        nested.startOver()
        return nested.counts.hasSamples
    }
}
