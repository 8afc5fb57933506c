"""The clocks of a timed game."""

from web.features.clocks.plugin import ClockPlugin

create = ClockPlugin
