/// The first stored property of each class whose objects go into attributed strings.
///
/// On Linux, `NSAttributedString` compares attributes with `CFEqual`, which reads an object's first word as a
/// Core Foundation type. It calls `isEqual` unless that type is zero, and then it ends the process.
struct CoreFoundationHeader {
    private let typeOneInBitsEightAndUp: UInt64 = 1 << 8
}
