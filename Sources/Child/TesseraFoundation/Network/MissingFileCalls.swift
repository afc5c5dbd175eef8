// What networking libraries use of files and streams, and Foundation lacks on Linux.

#if !canImport(Darwin)
    extension URL {
        public func checkPromisedItemIsReachable() throws -> Bool { try checkResourceIsReachable() }
    }

    extension Stream {
        public static func getBoundStreams(
            withBufferSize size: Int, inputStream: UnsafeMutablePointer<InputStream?>?,
            outputStream: UnsafeMutablePointer<OutputStream?>?
        ) {
            World.current.fail(.cannotRun, "there are no bound streams here")
        }
    }
#endif
