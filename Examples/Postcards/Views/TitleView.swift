import UIKit

final class TitleView: UICollectionReusableView {
    let title: UILabel = UILabel()

    override init(frame: CGRect) {
        super.init(frame: frame)
        title.font = UIFontMetrics(forTextStyle: .title2).scaledFont(for: .boldSystemFont(ofSize: 22))
        title.numberOfLines = 0
        addFilling(title)
    }

    required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }
}
