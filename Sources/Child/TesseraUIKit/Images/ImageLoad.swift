/// One download of a picture, for the image libraries that Tessera supplies. It ends on the main thread.
package final class ImageLoad: @unchecked Sendable {
    package enum Failure: Error {
        case cancelled
        case network(any Error)
        case status(HTTPURLResponse)
        case notAnImage(Data)
    }

    package typealias Outcome = Result<(image: UIImage, data: Data), Failure>

    /// What has been loaded. As in those libraries, a picture that is here is shown at once.
    nonisolated(unsafe) package static var cache: [String: UIImage] = [:]

    private var completion: ((Outcome) -> Void)?
    private var task: URLSessionTask?

    package init(_ request: URLRequest, scale: CGFloat = 1, completion: @escaping (Outcome) -> Void) {
        self.completion = completion
        var request = request
        if request.value(forHTTPHeaderField: "Accept") == nil {
            request.setValue("image/*", forHTTPHeaderField: "Accept")
        }
        task = URLSession(configuration: .default).dataTask(with: request) { [self] data, response, error in
            WorkQueue.add { [self] in
                if let error { return end(with: .failure(.network(error))) }
                if let response = response as? HTTPURLResponse, response.statusCode >= 400 {
                    return end(with: .failure(.status(response)))
                }
                let data = data ?? Data()
                end(
                    with: UIImage(data: data, scale: scale).map { .success(($0, data)) }
                        ?? .failure(.notAnImage(data)))
            }
        }
        task?.resume()
    }

    package func cancel() {
        task?.cancel()
        guard let completion = completion.take() else { return }
        WorkQueue.add { completion(.failure(.cancelled)) }
    }

    private func end(with outcome: Outcome) {
        task = nil
        completion.take()?(outcome)
    }
}

extension UIView {
    private static var imageLoads: [UIView: [String: ImageLoad]] = [:]

    /// Cancels the download that was to fill one of the view's images, since a reused cell must not get it.
    package func replaceImageLoad(for slot: String = "", with load: ImageLoad?) {
        Self.imageLoads[self]?[slot]?.cancel()
        Self.imageLoads[self, default: [:]][slot] = load
    }
}

extension UIImage {
    /// Whether it is a sample or a placeholder, whose size is only a guess.
    package var hasUnknownSize: Bool { picture().isSizeUnknown }

    /// The image, scaled without distortion until it fits or fills `target`. Its size is left unknown if it was.
    package func scaled(toward target: CGSize, filling fills: Bool, mayGrow: Bool = true) -> UIImage {
        guard !hasUnknownSize, size.width > 0, size.height > 0 else { return self }
        let factors = [target.width / size.width, target.height / size.height]
        let factor = (fills ? factors.max() : factors.min()) ?? 1
        guard factor < 1 || mayGrow else { return self }
        return redrawn(at: CGSize(width: size.width * factor, height: size.height * factor))
    }

    /// A new image of the size `target`, with this one centred in it at the size `drawn`, or else stretched over it.
    package func redrawn(
        at target: CGSize, drawn: CGSize? = nil, cornerRadius: CGFloat = 0,
        corners: UIRectCorner = .allCorners
    )
        -> UIImage
    {
        let format = UIGraphicsImageRendererFormat()
        format.scale = scale
        let bounds = CGRect(origin: .zero, size: target)
        let drawn = drawn ?? target
        return UIGraphicsImageRenderer(size: target, format: format).image { _ in
            if cornerRadius > 0 {
                let radii = CGSize(width: cornerRadius, height: cornerRadius)
                UIBezierPath(roundedRect: bounds, byRoundingCorners: corners, cornerRadii: radii).addClip()
            }
            draw(
                in: bounds.insetBy(
                    dx: (target.width - drawn.width) / 2, dy: (target.height - drawn.height) / 2))
        }
    }

    /// A new image of the size `target`, which this one fits or fills without distortion.
    package func redrawn(at target: CGSize, filling fills: Bool) -> UIImage {
        redrawn(at: target, drawn: hasUnknownSize ? nil : scaled(toward: target, filling: fills).size)
    }
}

/// Says that a library's option, which would change a picture, has no effect here.
package func reportIgnoredImageOption(_ name: String) {
    reportStandIn(.unsupported, for: name, affects: .look, "\(name) has no effect here")
}

/// The spinner that an image library shows in the middle of a view while its picture loads.
@MainActor package func addLoadingIndicator(to view: UIView, style: UIActivityIndicatorView.Style = .medium)
    -> UIActivityIndicatorView
{
    let spinner = UIActivityIndicatorView(style: style)
    spinner.startAnimating()
    spinner.center = CGPoint(x: view.bounds.midX, y: view.bounds.midY)
    spinner.autoresizingMask = [
        .flexibleLeftMargin, .flexibleRightMargin, .flexibleTopMargin, .flexibleBottomMargin,
    ]
    view.addSubview(spinner)
    return spinner
}
