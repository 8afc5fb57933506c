"""Many devices and relays, in simulated time."""
