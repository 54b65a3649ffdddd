"""Each module here has a `router`, and may have a `lifespan`. The app finds them by listing the folder."""
