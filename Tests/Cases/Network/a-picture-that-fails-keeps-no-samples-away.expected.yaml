why: Only a picture fails, and the rows were lost with their module, so the list gets samples.
kinds: [sample]
