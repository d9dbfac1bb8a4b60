"""The web server: FastAPI's routes, the guards before them, and the page."""
