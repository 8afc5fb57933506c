"""Small pieces of HTML that the whole page shares. Labels come already escaped."""

from web.words import escape, text


def icon(name: str) -> str:
    return f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#i-{name}"/></svg>'


def button(label: str, do: str, arg: object = "", picture: str = "", kind: str = "", enabled: bool = True) -> str:
    """``do`` names a function, such as ``play.actions.undo`` in web/play/actions.py, which is given ``arg``.

    A button that cannot be used now keeps the keyboard's focus, so it is aria-disabled and never disabled.
    """
    tip = f' title="{label}"' if "tool" in kind else ""
    return (
        f'<button type="button" class="button {kind}" data-do="{do}" data-arg="{escape(str(arg))}"{tip}'
        + ("" if enabled else ' aria-disabled="true"')
        + f">{icon(picture) if picture else ''}<span>{label}</span></button>"
    )


def tool(key: str, do: str, picture: str, enabled: bool = True, arg: object = "") -> str:
    """A button that is only its icon where room is short."""
    return button(text(key), do, arg, picture, "tool", enabled)


def row(*buttons: str) -> str:
    return '<div class="row">' + "".join(buttons) + "</div>"


def paragraph(key: str, **values: object) -> str:
    return f"<p>{text(key, **values)}</p>"


def choices(legend: str, name: str, options: list[tuple[str, str]], chosen: object, change: str) -> str:
    inputs = [
        f'<label><input type="radio" name="{name}" value="{value}" data-change="{change}"'
        + (" checked" if value == str(chosen) else "")
        + f"><span>{label}</span></label>"
        for value, label in options
    ]
    return (
        f'<fieldset id="choices-{name}" class="choices"><legend>'
        f"{legend}</legend><div>{''.join(inputs)}</div></fieldset>"
    )


def switch(label: str, name: str, checked: object, change: str) -> str:
    box = f'<input type="checkbox" role="switch" name="{name}" data-change="{change}"{" checked" if checked else ""}>'
    return f'<label class="switch"><span>{label}</span>{box}</label>'


def field(label: str, name: str, value: str, hint: str = "", change: str = "", most: int = 40) -> str:
    action = f' data-change="{change}"' if change else ""
    return (
        f'<label class="field"><span>{label}</span><input id="field-{name}" name="{name}" value="{escape(value)}"'
        f' placeholder="{hint}" maxlength="{most}" autocomplete="off" dir="auto"{action}></label>'
    )


def copyable(label: str, value: str) -> str:
    return (
        f'<label class="field"><span>{label}</span><textarea id="copyable" readonly>{escape(value)}</textarea></label>'
    )
