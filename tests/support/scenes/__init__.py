"""The way to each screen in a real browser, for the sweeps and the guides' pictures."""
