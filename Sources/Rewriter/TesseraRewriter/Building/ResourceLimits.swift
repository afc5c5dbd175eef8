import Foundation

/// Limits this process and each compiler that it starts, so that no source can exhaust the machine.
///
/// A system that refuses a limit, as macOS does for memory, goes without it.
func limitMemoryAndTime() {
    let (bytes, seconds): (rlim_t, rlim_t) = (4 << 30, 600)
    for (resource, most) in [(RLIMIT_CORE, 0), (RLIMIT_DATA, bytes), (RLIMIT_CPU, seconds)] {
        var limit = rlimit(rlim_cur: most, rlim_max: most)
        #if canImport(Glibc)
            setrlimit(__rlimit_resource_t(resource.rawValue), &limit)
        #else
            setrlimit(resource, &limit)
        #endif
    }
}
