# Gets the advice ambiguousLayout.
layout: {type: swift, sources: [FaultyScreens.swift], screen: AmbiguousScreen}
