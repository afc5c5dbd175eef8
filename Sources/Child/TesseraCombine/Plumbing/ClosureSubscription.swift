/// A subscription that only passes on what it is told.
struct ClosureSubscription: Subscription {
    let combineIdentifier: CombineIdentifier = CombineIdentifier()
    let onRequest: (Subscribers.Demand) -> Void
    let onCancel: () -> Void

    func request(_ demand: Subscribers.Demand) { onRequest(demand) }
    func cancel() { onCancel() }
}
