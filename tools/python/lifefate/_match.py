from dataclasses import dataclass

from ._box import Box


@dataclass(frozen=True)
class Match:
    """The part as given, run for `phase` generations and then turned, lies in `box`."""

    box: Box
    phase: int
    orientation: str
