import itertools
import os
import re
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from fractions import Fraction

import pytest
from conftest import ROOT

import lifefate as life
from lifefate._engines import with_engine

EXPLOSIVE = life.load("soup:a", rule="B34/S34")


@pytest.mark.parametrize("name", ["acorn", "diehard", "lwss", "gosper-gun", "applet-gun"])
def test_a_fate_is_the_commands(lifefate, name):
    wanted = lifefate.json("classify", name, "--objects")
    del wanted["input"]
    assert life.load(name).classify(objects=True).to_dict() == wanted


def test_a_fate_has_python_values():
    ship, gun = life.load("lwss").classify(objects=True), life.load("gosper-gun").classify()
    assert (ship.kind, ship.speed, ship.period, ship.lifespan) == (
        "spaceship",
        Fraction(1, 2),
        4,
        0,
    )
    assert (ship.population, ship.census, ship.growth) == ((9, 12), {ship.apgcode: 1}, None)
    assert ship.objects == [(ship.apgcode, life.load("lwss").box)]
    assert (gun.growth, gun.emits, gun.census) == (Fraction(1, 6), {"xq4_153": 1}, None)
    assert life.load("acorn").classify(max_generations=10).reason == "generations"


@pytest.mark.parametrize("rule", ["B3/S23", "B3/S2-i34q", "B026/S1:T40,30"])
def test_a_loop_of_short_steps_gives_what_jumps_do(rule):
    start = life.load("soup:loop", rule=rule)
    steps = list(itertools.accumulate(range(700), lambda now, _: now[1], initial=start))
    work = with_engine(lambda engine: engine.work_done())
    assert [each.generation for each in steps] == list(range(701))
    outlines = [(each.population, each.box) for each in steps]
    assert with_engine(lambda engine: engine.work_done()) == work
    for generation in (700, 17, 513, 514, 699):
        jumped = start[generation]
        assert outlines[generation] == (jumped.population, jumped.box)
        assert steps[generation] == jumped
        assert steps[generation][2] == start[generation + 2]


def test_timeouts():
    with pytest.raises(TimeoutError):
        EXPLOSIVE.advance(10**9, timeout=0.05)
    fate = EXPLOSIVE.classify(timeout=0.05)
    assert (fate.kind, fate.reason) == ("unknown", "timeout")
    assert "--timeout" not in str(fate)


def test_repeated_jumps_reuse_earlier_work():
    life.clear_cache()
    gun = life.load("gosper-gun")
    work = []
    for generations in (10**300, 10**300, 10**300 + 30):
        assert gun[generations].population > 10**299
        work.append(with_engine(lambda engine: engine.work_done()))
    assert work[1] - work[0] < work[0] / 20
    assert work[2] - work[1] < work[0] / 2


def test_threads_run_side_by_side():
    with ThreadPoolExecutor(4) as pool:
        endless = pool.submit(EXPLOSIVE.advance, 10**9, timeout=2)
        soups = [life.load(f"soup:t{i}") for i in range(30)]
        assert list(pool.map(life.Pattern.classify, soups)) == [soup.classify() for soup in soups]
        assert isinstance(endless.exception(), TimeoutError)


@pytest.mark.parametrize(
    "endless",
    [
        lambda: EXPLOSIVE.advance(10**9, timeout=100),
        lambda: EXPLOSIVE.advance(10**9000, timeout=100),
        lambda: EXPLOSIVE.classify(timeout=100),
        lambda: life.search(10**5, "a"),
    ],
)
def test_ctrl_c_from_a_python_thread_stops_a_long_call(endless):
    # The timer can run only if the call has let go of the GIL.
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        endless()
    assert life.load("glider")[400].population == 5


@contextmanager
def ctrl_c_again_and_again(handler):
    over = threading.Event()

    def press():
        while not over.wait(0.005):
            os.kill(os.getpid(), signal.SIGINT)

    before = signal.signal(signal.SIGINT, handler)
    presser = threading.Thread(target=press)
    presser.start()
    try:
        yield
    finally:
        over.set()
        presser.join()
        signal.signal(signal.SIGINT, before)


def test_work_goes_on_through_a_ctrl_c_handler_that_does_not_raise():
    # Work that began again after each signal would never end.
    soup = life.load("soup:a", rule="B34/S34:T999,999")
    noted = []
    with ctrl_c_again_and_again(lambda number, _: noted.append(number)):
        disturbed = soup.advance(20_000, timeout=60)
    assert noted
    assert disturbed == soup.advance(20_000)


def test_work_stops_when_a_ctrl_c_handler_raises():
    presses = itertools.count()

    def raise_at_the_fifth(*_):
        if next(presses) == 4:
            raise EOFError

    with ctrl_c_again_and_again(raise_at_the_fifth), pytest.raises(EOFError):
        EXPLOSIVE.advance(10**9, timeout=100)


def test_other_signal_handlers_run_too():
    before = signal.signal(signal.SIGALRM, lambda *_: sys.exit(life.load("acorn")[9999].population))
    signal.setitimer(signal.ITIMER_REAL, 0.2)
    try:
        with pytest.raises(SystemExit, match="633"):
            EXPLOSIVE.advance(10**9, timeout=100)
    finally:
        signal.signal(signal.SIGALRM, before)


def test_a_daemon_thread_does_not_spoil_the_exit():
    program = """if True:
        import lifefate, threading, time
        def work(glider=lifefate.load("glider")):
            while glider[4]: pass
        threading.Thread(target=work, daemon=True).start()
        time.sleep(0.1)
        print("done")
    """
    assert subprocess.check_output([sys.executable, "-c", program], timeout=100) == b"done\n"


def test_the_example_finds_the_71_known_collisions_of_two_gliders():
    table = subprocess.check_output([sys.executable, ROOT / "examples/two_gliders.py"], text=True)
    assert table.startswith("71 collisions\n  28  nothing\n")


def test_the_programs_in_the_manual_run(tmp_path):
    programs = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    for program in programs:
        (tmp_path / "program.py").write_text(program)
        printed = subprocess.check_output([sys.executable, "program.py"], cwd=tmp_path, text=True)
    assert printed.startswith("<SearchResult: 2,000 soups")
