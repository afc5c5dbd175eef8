public protocol UIActivityItemSource: NSObjectProtocol {}

extension UIActivity.ActivityType {
    public static var addToReadingList: Self { Self(#function) }
    public static var airDrop: Self { Self(#function) }
    public static var assignToContact: Self { Self(#function) }
    public static var copyToPasteboard: Self { Self(#function) }
    public static var mail: Self { Self(#function) }
    public static var markupAsPDF: Self { Self(#function) }
    public static var message: Self { Self(#function) }
    public static var openInIBooks: Self { Self(#function) }
    public static var postToFacebook: Self { Self(#function) }
    public static var postToFlickr: Self { Self(#function) }
    public static var postToTencentWeibo: Self { Self(#function) }
    public static var postToTwitter: Self { Self(#function) }
    public static var postToVimeo: Self { Self(#function) }
    public static var postToWeibo: Self { Self(#function) }
    public static var print: Self { Self(#function) }
    public static var saveToCameraRoll: Self { Self(#function) }
}
