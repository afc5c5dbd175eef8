why: What the app gives to every flow layout cannot be applied, and the layout is one.
standIn: true
warning: it overrides in an extension of UICollectionViewFlowLayout
