"""A service worker that installs, or fails to, when a test says so."""


class FakeOffline:
    installable = False

    def __init__(self, loop):
        self._loop, self._hear = loop, None
        self.registrations, self.asked = 0, []

    def listen(self, hear):
        self._hear = hear

    def register(self):
        self.registrations += 1

    def ask(self, engine):
        self.asked.append(engine)

    def install(self):
        self.installable = False

    def say(self, state):
        self._loop.run(self._hear, state)
