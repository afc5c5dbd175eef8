import CCommonMark
import TesseraSystem

/// A block of a document that holds no others, as CommonMark's reference parser finds it.
struct MarkdownBlock {
    enum Kind {
        /// Fenced or indented code. Only fenced code has `info`.
        case code(info: String, content: [UInt8])
        case html([UInt8])
        /// A paragraph, heading or table, with the targets of its images and the HTML in it.
        case prose(images: [String], html: [UInt8])
    }

    let kind: Kind
    /// The index of its first line.
    let line: Int
    /// The index of the last line of the list item, quote or document that holds it.
    let lastLineOfContainer: Int

    static func all(in utf8: [UInt8]) throws -> [MarkdownBlock] {
        let parsed = utf8.withUnsafeBytes {
            // Unless it replaces them, the parser loses the end of a block in bytes that are not UTF-8.
            cmark_parse_document(
                $0.baseAddress?.assumingMemoryBound(to: CChar.self), $0.count, CMARK_OPT_VALIDATE_UTF8)
        }
        guard let root = parsed else { throw TesseraError("out of memory while reading Markdown") }
        defer { cmark_node_free(root) }
        return nodes(under: root).compactMap { node in
            kind(of: node).map {
                MarkdownBlock(
                    kind: $0, line: Int(cmark_node_get_start_line(node)) - 1,
                    lastLineOfContainer: Int(cmark_node_get_end_line(cmark_node_parent(node))) - 1)
            }
        }
    }

    private static func kind(of node: OpaquePointer) -> Kind? {
        switch cmark_node_get_type(node) {
        case CMARK_NODE_CODE_BLOCK:
            return .code(
                info: text(cmark_node_get_fence_info(node)), content: bytes(cmark_node_get_literal(node)))
        case CMARK_NODE_HTML_BLOCK:
            return .html(bytes(cmark_node_get_literal(node)))
        case CMARK_NODE_PARAGRAPH, CMARK_NODE_HEADING:
            let inlines = nodes(under: node)
            let images = inlines.filter { cmark_node_get_type($0) == CMARK_NODE_IMAGE }
            let html = inlines.filter { cmark_node_get_type($0) == CMARK_NODE_HTML_INLINE }
            return .prose(
                images: images.map { text(cmark_node_get_url($0)) },
                html: html.flatMap { bytes(cmark_node_get_literal($0)) })
        default:
            return nil
        }
    }

    /// In the document's order, and without recursion: quotes can nest as deep as the file is long.
    private static func nodes(under root: OpaquePointer) -> [OpaquePointer] {
        let iterator = cmark_iter_new(root)
        defer { cmark_iter_free(iterator) }
        var nodes: [OpaquePointer] = []
        while case let event = cmark_iter_next(iterator), event != CMARK_EVENT_DONE {
            if event == CMARK_EVENT_ENTER, let node = cmark_iter_get_node(iterator) { nodes.append(node) }
        }
        return nodes
    }

    private static func text(_ string: UnsafePointer<CChar>?) -> String {
        string.map(String.init(cString:)) ?? ""
    }

    private static func bytes(_ string: UnsafePointer<CChar>?) -> [UInt8] {
        string.map { Array(UnsafeRawBufferPointer(start: $0, count: strlen($0))) } ?? []
    }
}
