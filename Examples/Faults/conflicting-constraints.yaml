# Trips conflictingConstraints.
layout: {type: swift, sources: [FaultyScreens.swift], screen: ConflictingScreen}
