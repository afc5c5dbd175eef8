why: The second statement waits for the mutex that the first holds, and is left out. The third finds it free.
texts: [First 0, Third 0]
noTexts: [Second 0]
kinds: [trapped]
