internal import CProcessControl
import Foundation
import TesseraWire

/// Ties this process to the host, which has already confined it.
func attachToHost() {
    tessera_stop_buffering_output()
    // Code that is stuck in a loop must not outlive a host that was killed.
    Foundation.Thread.detachNewThread {
        // With no events asked for, only a hang-up ends the wait.
        var socket = pollfd(fd: Channel.inherited.descriptor, events: 0, revents: 0)
        while poll(&socket, 1, -1) < 0 {}
        _exit(0)
    }
}
