"""Programs as players: Python functions, the engine protocol, and matches. The page loads none of it."""
