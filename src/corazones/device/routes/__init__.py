"""The routes, named and shaped as the server's are. Only `uploads` is the device's own."""
