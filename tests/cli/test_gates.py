import itertools
import re

import pytest

GATES = {
    "not-gate": lambda a: not a,
    "and-gate": lambda a, b: a and b,
    "or-gate": lambda a, b: a or b,
}


@pytest.mark.parametrize("gate", GATES)
def test_a_gate_follows_its_truth_table(lifefate, gate):
    cells = lifefate("convert", gate, "--to", "life106", "-o", "-").stdout
    switches = re.findall(r"Input \w at \((\d+), (\d+)\)", cells)
    x, y = map(int, re.search(r"Output at \((\d+), (\d+)\)", cells).groups())
    for inputs in itertools.product([False, True], repeat=len(switches)):
        text = cells + "".join(f"{a} {b}\n" for a, b in itertools.compress(switches, inputs))
        wanted = GATES[gate](*inputs)
        # An oscillator has let no glider slip, not even while the streams were starting.
        lifefate("classify", "-", "--expect", "gun:30" if wanted else "oscillator:30", stdin=text)
        later = lifefate("run", "-", "-g", "600", "--to", "life106", "-o", "-", stdin=text).stdout
        places = [map(int, line.split()) for line in later.splitlines() if line[0] != "#"]
        assert any(abs(a - x) <= 4 and abs(b - y) <= 4 for a, b in places) == wanted
