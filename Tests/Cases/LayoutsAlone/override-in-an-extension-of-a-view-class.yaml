viewport: [390, 844]
layout: {type: swift, sources: [Layouts/OverridesForEveryView.swift], function: makeLayout}
sections: [{items: 2}]
