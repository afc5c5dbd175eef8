why: On a phone the background thread waits for the initializer, so its read is no crash of the app's.
texts: [Settings]
kinds: [trapped]
