why: The first and third statements stop while they hold a lock, and the second and fourth take it again.
texts: [Lock, Condition]
kinds: [skipped]
