import TesseraBase

extension Drawing {
    /// The picture of one list, with `highlights` drawn over it.
    package init(
        _ list: AttributeList, options: RenderOptions = RenderOptions(), highlights: [Highlight] = []
    ) throws {
        var list = list
        var options = options
        // Such a screen shows all its content by having a taller window.
        if list.isScreenWithoutList { options.full = false }
        if options.cells == .tiles {
            for index in list.elements.indices { list.elements[index].ownView = nil }
        }
        let window =
            !options.full ? list.screenRect : options.annotate ? list.fullRectWithSides : list.fullRect
        try self.init(size: window.size, scale: options.scale ?? list.scale, title: options.title)
        guard window.isFinite else { throw TesseraError("the content offset must be a finite number") }
        let page = list.pageColor(showsWindow: !options.full)
        background = options.transparent ? nil : page
        let composer = Composer(list: list, scale: scale, window: options.full ? window : list.visibleRect)
        if list.window?.showsElements != false {
            marks = [.group(try composer.sectionBackgrounds + composer.marks(for: list.elements))]
        }
        let views = ViewComposer(scale: scale, textMode: list.style.text ?? .glyphs, elements: marks)
        if let screen = list.window, !options.full {
            let shown = screen.viewsToDraw(viewport: list.viewport, isTransparent: options.transparent)
            marks = [.group(try views.marks(for: shown))]
        } else {
            for var view in list.viewsAmongElements {
                view.frame = view.frame.offsetBy(dx: -window.x, dy: -window.y)
                marks += try views.marks(for: [view])
            }
        }
        if options.annotate || !highlights.isEmpty {
            var overlay = Overlay(window: window, scale: scale)
            overlay.draw(highlights)
            if options.annotate { overlay.annotate(list, page: page, showsViewport: options.full) }
            marks.append(.group(overlay.marks))
        }
        if options.deviceFrame { self = try DeviceFrame(for: list).surrounding(self) }
    }
}
