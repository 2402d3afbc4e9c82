from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle of cells. x grows to the right and y downward."""

    x: int
    y: int
    width: int
    height: int
