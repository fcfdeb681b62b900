"""Reading the simulator's messages and forms, as a member would."""

from collections.abc import Iterable, Iterator
from typing import Any

Component = dict[str, Any]

_TEXT_INPUT = 4


def walk(components: Iterable[Component]) -> Iterator[Component]:
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        if "component" in component:
            yield component["component"]


def controls(components: Iterable[Component]) -> list[Component]:
    return [component for component in walk(components) if "custom_id" in component]


def defaults(form: Component) -> dict[str, Any]:
    """What a form submits if nothing in it is touched."""
    values: dict[str, Any] = {}
    for control in controls(form["components"]):
        chosen = [option["value"] for option in control.get("options", ()) if option.get("default")]
        if control["type"] == _TEXT_INPUT:
            values[control["custom_id"]] = control.get("value") or ""
        elif chosen:
            values[control["custom_id"]] = chosen if "max_values" in control else chosen[0]
    return values
