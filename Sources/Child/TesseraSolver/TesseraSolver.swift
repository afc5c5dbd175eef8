// A Cassowary solver for linear constraints with strict priorities. It knows nothing of views.
