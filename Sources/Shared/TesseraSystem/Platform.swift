#if canImport(FoundationEssentials)
    internal import FoundationEssentials
#else
    internal import Foundation
#endif

#if canImport(Glibc)
    @_exported @preconcurrency import Glibc
#else
    @_exported import Darwin
#endif

/// The system's words for the last failed call, such as "No such file or directory".
package func lastSystemError() -> String { String(cString: strerror(errno)) }

/// The value of an environment variable, or `nil` if it is unset or empty.
package func environmentVariable(_ name: String) -> String? {
    getenv(name).map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 }
}

/// The whole environment.
package func environmentVariables() -> [String: String] { ProcessInfo.processInfo.environment }

/// The number of cores that can work at once.
package let coreCount: Int = max(1, sysconf(Int32(_SC_NPROCESSORS_ONLN)))
