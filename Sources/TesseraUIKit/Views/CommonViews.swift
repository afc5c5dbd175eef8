open class UINib: NSObject {
    public init(nibName name: String, bundle: Bundle?) {}
    open func instantiate(withOwner ownerOrNil: Any?, options optionsOrNil: [AnyHashable: Any]? = nil)
        -> [Any]
    { [] }
}
