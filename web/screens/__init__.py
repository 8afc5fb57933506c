"""One module for each screen or dialog, with its own state and actions."""
