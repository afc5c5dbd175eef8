why: The initializer of the singleton reads the singleton, which crashes on a phone too.
error: a static or global value needs itself
