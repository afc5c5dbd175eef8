import UIKit

final class ___FILEBASENAME___: UICollectionViewController {}
