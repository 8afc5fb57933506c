"""The errors that bad input raises."""


class PatchworkError(ValueError):
    """Something wrong with a move, a set-up or a record.

    ``code`` is a stable name for the cause, and ``details`` holds the values that the message mentions,
    so that a program can react to the error or word it in another language.
    """

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details

    def __reduce__(self) -> tuple[object, ...]:
        # Without this, an error raised in another process cannot be rebuilt in the one that waits for it.
        return ValueError.__new__, (type(self), self.message), self.__dict__


class InvalidMoveError(PatchworkError):
    """The text is not a move."""


class IllegalMoveError(PatchworkError):
    """The move is well spelled, but breaks a rule here."""


class InvalidSetupError(PatchworkError):
    """The circle or the leather layout is not one of Patchwork's."""


def quoted(text: object, limit: int = 40) -> str:
    """Someone's input, made short and printable for a message."""
    whole = str(text)
    shown = "".join(c if c >= " " and not "\x7f" <= c <= "\x9f" else "?" for c in whole[:limit])
    return shown + "…" if len(whole) > limit else shown
