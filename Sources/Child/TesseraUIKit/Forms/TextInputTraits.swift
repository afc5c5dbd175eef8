// These settings concern only the keyboard, which is never drawn.

public enum UIKeyboardType: Int, Sendable {
    case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad, emailAddress
    case decimalPad, twitter, webSearch
}

public enum UIReturnKeyType: Int, Sendable {
    case `default`, go, google, join, next, route, search, send, yahoo, done
}
public enum UIKeyboardAppearance: Int, Sendable { case `default`, dark, light }
public enum UITextAutocapitalizationType: Int, Sendable { case none, words, sentences, allCharacters }
public enum UITextAutocorrectionType: Int, Sendable { case `default`, no, yes }

public enum UITextSpellCheckingType: Int, Sendable { case `default`, no, yes }

public enum UITextSmartQuotesType: Int, Sendable { case `default`, no, yes }
public enum UITextSmartDashesType: Int, Sendable { case `default`, no, yes }
public enum UITextSmartInsertDeleteType: Int, Sendable { case `default`, no, yes }

public struct UITextContentType: Hashable, Sendable, RawRepresentable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static var name: Self { Self(rawValue: #function) }
    public static var namePrefix: Self { Self(rawValue: #function) }
    public static var givenName: Self { Self(rawValue: #function) }
    public static var middleName: Self { Self(rawValue: #function) }
    public static var familyName: Self { Self(rawValue: #function) }
    public static var nameSuffix: Self { Self(rawValue: #function) }
    public static var nickname: Self { Self(rawValue: #function) }
    public static var jobTitle: Self { Self(rawValue: #function) }
    public static var organizationName: Self { Self(rawValue: #function) }
    public static var location: Self { Self(rawValue: #function) }
    public static var fullStreetAddress: Self { Self(rawValue: #function) }
    public static var streetAddressLine1: Self { Self(rawValue: #function) }
    public static var streetAddressLine2: Self { Self(rawValue: #function) }
    public static var addressCity: Self { Self(rawValue: #function) }
    public static var addressState: Self { Self(rawValue: #function) }
    public static var addressCityAndState: Self { Self(rawValue: #function) }
    public static var sublocality: Self { Self(rawValue: #function) }
    public static var countryName: Self { Self(rawValue: #function) }
    public static var postalCode: Self { Self(rawValue: #function) }
    public static var telephoneNumber: Self { Self(rawValue: #function) }
    public static var emailAddress: Self { Self(rawValue: #function) }
    public static var URL: Self { Self(rawValue: #function) }
    public static var creditCardNumber: Self { Self(rawValue: #function) }
    public static var username: Self { Self(rawValue: #function) }
    public static var password: Self { Self(rawValue: #function) }
    public static var newPassword: Self { Self(rawValue: #function) }
    public static var oneTimeCode: Self { Self(rawValue: #function) }
}

open class UIInputView: UIView {
    public enum Style: Int, Sendable { case `default`, keyboard }

    open var allowsSelfSizing: Bool = false

    public init(frame: CGRect, inputViewStyle: Style) { super.init(frame: frame) }
    public override convenience init(frame: CGRect) { self.init(frame: frame, inputViewStyle: .default) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }
}
