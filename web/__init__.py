"""The page. It runs on MicroPython; `web.main` starts it."""
