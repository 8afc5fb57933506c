"""Small pieces of HTML that the whole page shares."""

from web.ui.html import NOTHING, Action, Html, as_action, html, join, when

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Click = Callable[[], object]
    Edit = Callable[[str], object]


def icon(name: str) -> Html:
    return html('<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#i-{}"/></svg>', name)


def button(
    label: "str | Html", on_click: "Click", picture: str = "", kind: str = "", enabled: bool = True, name: str = ""
) -> Html:
    """``name`` is what a screen reader says, where the label is not enough.

    A button that cannot be used now keeps the keyboard's focus, so it is aria-disabled and never disabled.
    """
    # Voice control calls a button by the words on it, so its name must hold them.
    if name and isinstance(label, str) and len(label) > 1 and label.lower() not in name.lower():
        name = f"{label}: {name}"
    return html(
        '<button type="button" class="button {}" {}{}{}{}>{}<span>{}</span></button>',
        kind,
        as_action(on_click),
        html(' title="{}"', label) if "tool" in kind else NOTHING,
        html(' aria-label="{}"', name) if name else NOTHING,
        when(not enabled, ' aria-disabled="true"'),
        icon(picture) if picture else NOTHING,
        label,
    )


def tool(label: str, on_click: "Click", picture: str, enabled: bool = True) -> Html:
    """A button that is only its icon where room is short."""
    return button(label, on_click, picture, "tool", enabled)


def stepper(label: str, on_click: "Click", picture: str, enabled: bool = True) -> Html:
    """A tool that is meant to be pressed quickly again, such as Turn or Next. Any other ignores a double tap."""
    return button(label, on_click, picture, "tool repeats", enabled)


def row(*parts: Html) -> Html:
    return html('<div class="row">{}</div>', join(parts))


def foot(*parts: Html) -> Html:
    """A row that stays in view at the bottom of the dialog."""
    return html('<div class="row foot">{}</div>', join(parts))


def tiles(parts: list[Html]) -> Html:
    return html('<div class="tiles">{}</div>', join(parts))


def paragraph(words: "str | Html") -> Html:
    return html("<p>{}</p>", words)


def aside(words: "str | Html") -> Html:
    return html('<p class="quiet">{}</p>', words)


def progress(label: str, done: int, total: int) -> Html:
    """A ``total`` of 0 is an unknown one."""
    extent = html(' max="{}" value="{}"', total, done) if total > 0 else NOTHING
    return html('<p>{}</p><progress{} aria-label="{}"></progress>', label, extent, label)


def choices(legend: str, name: str, options: "list[tuple[str, str | Html]]", chosen: str, on_change: "Edit") -> Html:
    action = as_action(on_change)
    template = '<label><input type="radio" name="{}" value="{}" {}{}><span>{}</span></label>'
    inputs = [html(template, name, value, action, when(value == chosen, " checked"), label) for value, label in options]
    template = '<fieldset id="choices-{}" class="choices"><legend>{}</legend><div>{}</div></fieldset>'
    return html(template, name, legend, join(inputs))


def switch(label: str, name: str, checked: bool, on_change: "Callable[[bool], object]") -> Html:
    def toggle(value: str) -> None:
        on_change(bool(value))

    template = '<label class="switch"><span>{}</span><input type="checkbox" role="switch" name="{}" {}{}></label>'
    return html(template, label, name, Action(toggle), when(checked, " checked"))


def field(label: str, name: str, value: str, on_edit: "Edit", most: int, hint: str = "", first: bool = False) -> Html:
    """``first`` gives it the focus when its dialog opens."""
    return html(
        '<label class="field"><span>{}</span><input id="field-{}" name="{}" value="{}" placeholder="{}" maxlength="{}"'
        ' autocomplete="off" dir="auto" {}{}></label>',
        *(label, name, name, value, hint, most, as_action(on_edit), when(first, ' class="first"')),
    )


def copyable(label: str, name: str, value: str) -> Html:
    template = '<label class="field"><span>{}</span><textarea id="{}" readonly>{}</textarea></label>'
    return html(template, label, name, value)
