viewport: [390, 844]
layout: {type: swift, sources: [Layouts/FlipsEveryFlowLayout.swift], function: makeLayout}
sections: [{items: 2}]
