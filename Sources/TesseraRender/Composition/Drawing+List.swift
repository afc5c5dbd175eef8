import TesseraLayout

extension Drawing {
    /// The picture of one list, with `highlights` drawn over it.
    package init(
        _ list: AttributeList, options: RenderOptions = RenderOptions(), highlights: [Highlight] = []
    ) throws {
        let window =
            !options.full ? list.visibleRect : options.annotate ? list.fullRectWithSides : list.fullRect
        try self.init(size: window.size, scale: options.scale ?? list.scale, title: options.title)
        guard window.isFinite else { throw TesseraError("the content offset must be a finite number") }
        let page = list.style.background ?? Colors.classic(list.appearance).page
        background = options.transparent ? nil : page
        let composer = Composer(list: list, scale: scale, window: window)
        marks = [.group(try composer.sectionBackgrounds + composer.marks(for: list.elements))]
        if options.annotate || !highlights.isEmpty {
            var overlay = Overlay(window: window, scale: scale)
            overlay.draw(highlights)
            if options.annotate { overlay.annotate(list, page: page, showsViewport: options.full) }
            marks.append(.group(overlay.marks))
        }
        if options.deviceFrame { self = try DeviceFrame(for: list).surrounding(self) }
    }
}
