extension UnsafeRawBufferPointer {
    /// Where `text`, which may not be empty, first occurs.
    package func offset(of text: String) -> Int? {
        guard let base = baseAddress, let first = text.utf8.first else { return nil }
        var start = 0
        while let found = memchr(base + start, Int32(first), count - start) {
            start = UnsafeRawPointer(found) - base
            guard count - start >= text.utf8.count else { return nil }
            if memcmp(found, text, text.utf8.count) == 0 { return start }
            start += 1
        }
        return nil
    }
}
