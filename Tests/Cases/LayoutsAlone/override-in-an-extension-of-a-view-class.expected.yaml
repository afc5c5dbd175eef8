why: A layout alone has none of the app's views, so nothing is missed.
exact: true
