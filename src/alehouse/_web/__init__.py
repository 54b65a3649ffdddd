"""The web server: routes and sockets, and in static/ the page."""
