#if canImport(MachO)
    import MachO
#endif

extension Path {
    /// Where an installed command has its own files. The folder need not exist.
    package static let installedResources: String = {
        #if canImport(Glibc)
            let executable = resolved("/proc/self/exe")
        #else
            let executable = resolved(String(cString: _dyld_get_image_name(0)))
        #endif
        return normalized(join(directory(executable), "../share/tessera"))
    }()
}
