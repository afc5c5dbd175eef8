// Dynamic Type on iOS 26.1, from Vercantez/openuikit (Resources/dynamic_type.json@6f62d1d).

/// The figures of the text styles. Each list runs from `extraSmall` to the largest accessibility size.
enum DynamicType {
    static let pointSizes: [String: [Double]] = [
        "largeTitle": [31, 32, 33, 34, 36, 38, 40, 44, 48, 52, 56, 60],
        "title1": [25, 26, 27, 28, 30, 32, 34, 38, 43, 48, 53, 58],
        "title2": [19, 20, 21, 22, 24, 26, 28, 34, 39, 44, 50, 56],
        "title3": [17, 18, 19, 20, 22, 24, 26, 31, 37, 43, 49, 55],
        "headline": [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53],
        "body": [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53],
        "callout": [13, 14, 15, 16, 18, 20, 22, 26, 32, 38, 44, 51],
        "subheadline": [12, 13, 14, 15, 17, 19, 21, 25, 30, 36, 42, 49],
        "footnote": [12, 12, 12, 13, 15, 17, 19, 23, 27, 33, 38, 44],
        "caption1": [11, 11, 11, 12, 14, 16, 18, 22, 26, 32, 37, 43],
        "caption2": [11, 11, 11, 11, 13, 15, 17, 20, 24, 29, 34, 40],
    ]

    /// What `UIFontMetrics` scales 64 to.
    static let scaledValuesOf64: [String: [Double]] = [
        "largeTitle": [59.33, 61, 62.33, 64, 67, 71.67, 75, 81.33, 89, 95.33, 103, 109.33],
        "title1": [58.33, 60.33, 62, 64, 67.67, 71.67, 77.33, 86.67, 96, 107.33, 114.67, 128],
        "title2": [55, 57, 59.33, 64, 68.67, 73, 77.67, 93.67, 107.33, 119, 135, 151],
        "title3": [56.33, 59, 61.33, 64, 71.67, 76.67, 82, 97.33, 112.67, 130.67, 148.33, 166.33],
        "headline": [55.33, 58.33, 61, 64, 69.67, 75.67, 84.33, 99, 116.33, 139.67, 148.33, 180.33],
        "body": [55.33, 58.33, 61, 64, 69.67, 75.67, 84.33, 99, 116.33, 139.67, 163, 180.33],
        "callout": [55, 58, 61, 64, 70, 76.33, 85.33, 97.67, 119, 140.33, 158.33, 183],
        "subheadline": [51.33, 57.67, 60.67, 64, 70.33, 76.67, 83.33, 99.33, 115.33, 137.67, 160, 185.67],
        "footnote": [57, 57, 57, 64, 71, 78.33, 85.33, 103, 117.33, 142.33, 163.67, 185],
        "caption1": [52, 52, 52, 64, 76, 84, 92, 108, 128, 156, 176, 204],
        "caption2": [64, 64, 64, 64, 88.67, 98.33, 108.33, 123, 142.67, 172.33, 202, 236.33],
    ]

    /// From one baseline to the next at the default size, as Apple's Human Interface Guidelines give it.
    static let linePitches: [String: Double] = [
        "largeTitle": 41, "title1": 34, "title2": 28, "title3": 25, "headline": 22, "body": 22, "callout": 21,
        "subheadline": 20, "footnote": 18, "caption1": 16, "caption2": 13,
    ]
}
