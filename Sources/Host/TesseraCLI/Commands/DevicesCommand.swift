import TesseraLayout
import TesseraSystem

extension Command {
    static let devices: Command = Command(
        name: "devices", summary: "list the device presets", operands: "", operandCount: 0...0,
        details:
            "Lists the names that --device and a scene's `device` take. Safe areas are top, left, bottom, right.",
        options: [], examples: [Example("tessera devices | grep ipad", "Find the iPads")]
    ) { _ in
        let rows = Device.allCases.map { device in
            [
                device.name,
                "\(device.viewport.width.shortDescription)x\(device.viewport.height.shortDescription)",
                "\(device.scale.shortDescription)x", device.safeArea.edges, device.landscape.safeArea.edges,
            ]
        }
        try Console.output(table([["NAME", "POINTS", "SCALE", "SAFE AREA", "IN LANDSCAPE"]] + rows))
        return .success
    }
}

extension Insets {
    fileprivate var edges: String {
        [top, left, bottom, right].map(\.shortDescription).joined(separator: ",")
    }
}
