extension ProcessInfo {
    // These hide Foundation's, which describe the machine.

    public var operatingSystemVersion: OperatingSystemVersion {
        OperatingSystemVersion(majorVersion: 26, minorVersion: 0, patchVersion: 0)
    }

    public var operatingSystemVersionString: String { "Version 26.0 (Build 23A341)" }
    public var processorCount: Int { 6 }
    public var activeProcessorCount: Int { 6 }
    public var physicalMemory: UInt64 { 8 << 30 }
    public var hostName: String { "localhost" }

    public func isOperatingSystemAtLeast(_ version: OperatingSystemVersion) -> Bool {
        let own = operatingSystemVersion
        return (own.majorVersion, own.minorVersion, own.patchVersion)
            >= (version.majorVersion, version.minorVersion, version.patchVersion)
    }
}

#if !canImport(Darwin)
    extension ProcessInfo {
        public enum ThermalState: Int, Sendable { case nominal, fair, serious, critical }

        public var thermalState: ThermalState { .nominal }
        public var isLowPowerModeEnabled: Bool { false }
        public var isMacCatalystApp: Bool { false }
        public var isiOSAppOnMac: Bool { false }
    }
#endif
