#if !canImport(CoreGraphics)
    extension CGRect {
        /// Hides Foundation's method, which traps on a rect that is not a number. Nothing intersects such a rect.
        public func intersects(_ other: CGRect) -> Bool {
            minX <= maxX && minY <= maxY && other.minX <= other.maxX && other.minY <= other.maxY
                && !intersection(other).isNull
        }
    }
#endif
