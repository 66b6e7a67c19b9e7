"""What is on a scene, for the elements that a page lays over its picture."""

from collections import Counter

import msgspec
from pygame import FRect

from game.net.browsers.messages import Box, Element, Outline
from scenes.shell.scene import Scene
from scenes.ui import theme
from scenes.ui.field import Field
from scenes.ui.notices import Notices


def outline_of(scene: Scene, notices: Notices) -> Outline:
    """An open list takes all input, so meanwhile it is all that there is."""
    canvas, focus = scene.canvas, scene.form.focus
    widgets = [focus.popup] if focus and focus.popup else scene.form.widgets
    elements, alike = [], Counter[str]()

    def box(rect: FRect) -> Box:
        x, y, width, height = canvas.pixels(rect)
        return x, y, width, height

    for widget in widgets:
        for label, rect, role, is_on, is_greyed in widget.parts():
            alike[name := f"{role} {label}"] += 1
            element = Element(f"{name} {alike[name]}", role, label, box(rect), is_on, is_greyed)
            elements.append(
                _typed(element, widget, scene) if isinstance(widget, Field) else element
            )
    told = " ".join(filter(None, (notices.pinned, *(one.text for one in notices.showing))))
    zones = [(box(one.rect), one.is_pinched, one.is_panned) for one in reversed(widgets)]
    return Outline(scene.status(), told, elements, zones)


def field_key(field: Field) -> str:
    return str(id(field))


def _typed(element: Element, field: Field, scene: Scene) -> Element:
    with theme.on_paper(wanted=scene.overlay):
        colours = tuple(f"#{bytes(one).hex()}" for one in (theme.now.well, theme.now.text))
    return msgspec.structs.replace(
        element,
        key=field_key(field),
        is_on=field.focused,
        text=field.text,
        most=field.most,
        colours=colours,
    )
