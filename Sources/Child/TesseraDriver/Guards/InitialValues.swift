// Swift works out a static or global value under a lock, which a jump out of a trap would leave held, so that the
// next read would hang. The linker therefore sends the app's calls of `swift_once` here. The app has one thread.

#if os(Linux)
    import TesseraFoundation

    /// What a read of each value raises, for as long as the value has not been worked out.
    nonisolated(unsafe) private var traps: [UnsafeMutablePointer<Int>: () -> Trap] = [:]

    /// Works out a static or global value, once. If that traps, so does every read of it.
    @_cdecl("__wrap_swift_once")
    public func _initializeOnce(
        _ token: UnsafeMutablePointer<Int>, _ initialize: @convention(c) (UnsafeMutableRawPointer?) -> Void,
        _ context: UnsafeMutableRawPointer?
    ) {
        // Compiled code tests the token for this.
        let done = -1
        guard token.pointee != done else { return }
        if let trap = traps[token] { Traps.raise(trap()) }
        let piecesRun = WorkQueue.piecesRun
        traps[token] = {
            // Other work runs while an initializer waits, and on a phone it would have its own thread to wait on.
            WorkQueue.piecesRun == piecesRun
                ? .crash(Crash(.app, cause: "a static or global value needs itself to be initialized"))
                : .crash(
                    Crash(.system, cause: "a static or global value is read while its initializer waits"))
        }
        if let trap = Traps.attempt({ initialize(context) }) {
            traps[token] = { trap }
            Traps.raise(trap)
        }
        traps[token] = nil
        token.pointee = done
    }
#endif
