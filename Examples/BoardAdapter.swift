// Not part of the app: this file lets a scene stand in for the board's view controller.

extension SceneSource: BoardLayoutDelegate {
    func boardLayout(_ layout: BoardLayout, heightForPinAt indexPath: IndexPath, width: CGFloat) -> CGFloat {
        size(at: indexPath, fittingWidth: width).height
    }
}

func makeLayout(source: SceneSource) -> UICollectionViewLayout {
    let layout = BoardLayout()
    layout.delegate = source
    return layout
}
