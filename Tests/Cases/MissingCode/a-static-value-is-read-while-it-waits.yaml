viewport: [390, 844]
layout: {type: swift, sources: [App], screen: SlowSettingsViewController}
