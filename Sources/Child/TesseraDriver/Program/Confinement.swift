internal import CProcessControl
import Foundation
import TesseraWire

/// Keeps a faulty layout from harming anything but its own process.
func confineProcess() {
    tessera_stop_buffering_output()

    // Whoever waits for a pipe of the host's to close, as Foundation's Process does, would wait for this too.
    let inherited = (try? FileManager.default.contentsOfDirectory(atPath: "/dev/fd")) ?? []
    for descriptor in inherited.compactMap({ Int32($0) }) where descriptor > Channel.inherited.descriptor {
        close(descriptor)
    }

    // No core file in the user's folder, and an endless loop that appends stops short of the machine's memory.
    for (resource, most) in [(RLIMIT_CORE, rlim_t(0)), (RLIMIT_DATA, rlim_t(4 << 30))] {
        var limit = rlimit(rlim_cur: most, rlim_max: most)
        #if canImport(Glibc)
            let status = setrlimit(__rlimit_resource_t(resource.rawValue), &limit)
        #else
            let status = setrlimit(resource, &limit)
        #endif
        // With EPERM the limit is lower already.
        if status != 0, errno != EPERM, resource == RLIMIT_DATA {
            warnHost(
                "warning: this system will not limit the memory of the app's code; only --timeout stops it")
        }
    }

    // A layout that is stuck in a loop must not outlive a host that was killed.
    Thread.detachNewThread {
        // With no events asked for, only a hang-up ends the wait.
        var socket = pollfd(fd: Channel.inherited.descriptor, events: 0, revents: 0)
        while poll(&socket, 1, -1) < 0 {}
        _exit(0)
    }
}

/// Keeps a screen from the network and from the user's files. An adapter of a layout alone may write, as its author meant it to.
func forbidNetworkAndWriting() {
    if !tessera_forbid_network_and_writing() {
        warnHost("warning: this system will not confine the app's code, so it could write files")
    }
}
