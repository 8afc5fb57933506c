"""The router, and what a feature is handed."""
