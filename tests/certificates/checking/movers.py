"""Cells that return."""

from dataclasses import dataclass
from fractions import Fraction

from checking.cells import ORIGIN, corners, minus, shifted, step


@dataclass
class Mover:
    phases: list  # One for each generation of the least period.
    displacement: tuple

    @property
    def period(self):
        return len(self.phases)

    @property
    def velocity(self):
        return tuple(Fraction(along, self.period) for along in self.displacement)

    @property
    def rests(self):
        return self.displacement == ORIGIN

    def at(self, generation):
        laps, phase = divmod(generation, self.period)
        return shifted(self.phases[phase], self.displacement, laps)


def as_mover(world, cells, longest):
    """The cells as a mover, or None if they are not back in `longest` generations."""
    phases = [cells]
    while len(phases) <= longest and (now := step(world, phases[-1])):
        moved = minus(corners(now)[0], corners(cells)[0])
        along_infinite_axes = not any(map(all, zip(moved, world.sides, strict=True)))
        if along_infinite_axes and now == shifted(cells, moved):
            return Mover(phases, moved)
        phases.append(now)
    return None
