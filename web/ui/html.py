"""HTML that is safe by construction, and that carries the functions which its controls call."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import TypeVarTuple, Unpack

    Arguments = TypeVarTuple("Arguments")


def escape(text: str) -> str:
    # A NUL would end the whole text on its way to JavaScript.
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace('"', "&quot;").replace("\0", " ")


class Action:
    """A function with its arguments. In a template it stands among a control's attributes. Make one with `do`."""

    def __init__(self, function: "Callable[..., object]", arguments: "tuple[object, ...]" = (), name: str = "") -> None:
        self.function, self.arguments, self._name = function, arguments, name

    def __call__(self, *more: object) -> object:
        return self.function(*(self.arguments + more))

    def attributes(self) -> str:
        """They only name it, for tests and style sheets: the page finds an action by its control's place."""
        last = self.arguments[-1] if self.arguments else None
        named = f'data-do="{escape(self._name or self.function.__name__)}"'
        return f'{named} data-arg="{escape(str(last))}"' if isinstance(last, (str, int)) else named


def do(function: "Callable[[*Arguments], object]", *arguments: "Unpack[Arguments]") -> Action:
    return Action(function, arguments)


def as_action(function: "Callable[..., object]") -> Action:
    return function if isinstance(function, Action) else Action(function)


class Html:
    """Finished markup, and its actions in the order of their controls. Make it with `html`."""

    def __init__(self, markup: str = "", actions: "tuple[Action, ...]" = ()) -> None:
        self.markup, self.actions = markup, actions

    def __add__(self, other: "Html") -> "Html":
        return Html(self.markup + other.markup, self.actions + other.actions)

    def __bool__(self) -> bool:
        return bool(self.markup)


NOTHING = Html()


def html(template: str, *values: "Html | Action | str | int | float") -> Html:
    """Fills each ``{}`` of a literal template, in order. Text is escaped; only `Html` goes in as it is."""
    actions: tuple[Action, ...] = ()
    pieces: list[object] = []
    for value in values:
        if isinstance(value, Html):
            pieces.append(value.markup)
            actions += value.actions
        elif isinstance(value, str):
            pieces.append(escape(value))
        elif isinstance(value, Action):
            pieces.append(value.attributes())
            actions += (value,)
        else:
            pieces.append(value if isinstance(value, (int, float)) else escape(str(value)))
    return Html(template.format(*pieces), actions)


def join(parts: "Iterable[Html]") -> Html:
    markup: list[str] = []
    actions: list[Action] = []
    for part in parts:
        markup.append(part.markup)
        actions.extend(part.actions)
    return Html("".join(markup), tuple(actions))


def when(condition: object, template: str) -> Html:
    """A literal, such as an attribute with no value, or nothing."""
    return Html(template) if condition else NOTHING


def trusted(markup: str) -> Html:
    """Markup that our own drawing code or a library made, with no text of anyone's in it."""
    return Html(markup)
