import json
import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import pytest
from distributed import Client

import lifefate as life
from lifefate._plan import Plan

SAMPLE = Path(__file__).with_name("samples") / "results-1.json"


def soups_in(results):
    finished = json.loads(results.read_text())["finished"] if results.exists() else []
    return sum(int(part["soups"]) for part in finished)


def wait_until(condition):
    deadline = time.monotonic() + 200
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def cluster(tmp_path):
    """A scheduler and two worker processes on loopback, with no nanny to bring one back."""

    def start(program, *arguments):
        common = ("--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard")
        command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *common, *arguments]
        return subprocess.Popen([*command, "--scheduler-file", address], cwd=tmp_path)

    address = tmp_path / "scheduler.json"
    processes = [start("scheduler", "--port", "0")]
    processes += [start("worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
    try:
        with Client(scheduler_file=str(address), timeout=200) as client:
            client.wait_for_workers(2, timeout=200)
            yield client, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_local_search_is_the_commands(lifefate):
    result = life.search(300, "a", first=7, rule="b36/s23", max_generations=2000)
    options = ("--seed", "a", "--first", "7", "--rule", "B36/S23", "--max-generations", "2000")
    assert result.to_dict() == lifefate.json("search", "--soups", "300", *options)
    assert life.load(result.longest[0], "B36/S23").classify().lifespan == result.longest[1]
    assert "xs4_33" in life.load(result.samples["xs4_33"], "B36/S23").classify().census
    assert result.unknown
    assert life.search(0).census == {}


def test_a_list_of_inputs_has_a_census():
    result = life.search(["acorn", "gosper-gun", "blinker"], samples=2)
    assert (result.soups, result.census["xp2_7"], result.growing) == (3, 42, ["gosper-gun"])
    assert result.all_samples["xp2_7"] == ["acorn", "blinker"]
    assert result.growth == [life.Growth("gun", 30, Fraction(1, 6), None, 1, "gosper-gun")]
    with pytest.raises(life.InputError, match=r"applet-gun.*on the plane"):
        life.search(["applet-gun"])


def test_doubtful_searches_warn():
    with pytest.warns(UserWarning, match="explosive"):
        assert life.search(1, "a", rule="B2/S").unknown == ["soup:a0"]
    with pytest.warns(UserWarning, match="ends in a digit"):
        life.search(0, "a1")
    with pytest.raises(life.InputError, match="D4_x4"):
        life.search(1, symmetry="D4")


def test_a_worker_that_is_killed_changes_nothing(cluster, tmp_path):
    client, workers = cluster
    results = tmp_path / "results.json"
    soups, options = 40_000, {"symmetry": "C2_4", "samples": 2}
    with ThreadPoolExecutor(1) as pool:
        searching = pool.submit(life.search, soups, "k", client=client, results=results, **options)
        wait_until(lambda: soups_in(results) > 0 and all(client.processing().values()))
        workers[0].kill()
        assert soups_in(results) < soups
        assert searching.result() == life.search(soups, "k", **options)
    assert len(client.nthreads()) == 1


def test_a_search_that_is_killed_goes_on_from_its_file(tmp_path):
    results = tmp_path / "results.json"
    program = f"import lifefate; lifefate.search(10**7, threads=1, results={str(results)!r})"
    with subprocess.Popen([sys.executable, "-c", program]) as process:
        wait_until(lambda: soups_in(results) > 0)
        process.send_signal(signal.SIGKILL)
    soups = soups_in(results) + 100
    resumed = life.search(soups, results=results)
    assert resumed == life.search(soups, resumed.seed)
    assert os.listdir(tmp_path) == ["results.json"]


def test_ranges_follow_the_pace_and_cover_each_soup_once():
    gaps = [range(5, 20), range(40, 900), range(1000, 100_000)]
    plan = Plan(gaps)
    sizes, soups = [], []
    while part := plan.next_range(4):
        sizes.append(len(part))
        soups += part
        plan.note_pace(part, seconds=len(part) * 0.01)
    assert soups == [soup for gap in gaps for soup in gap]
    assert sizes[0] <= 16 >= sizes[-1]
    assert 200 < max(sizes) < 300


def test_a_file_of_version_1_is_resumed_in_its_gaps(tmp_path):
    results = Path(shutil.copy(SAMPLE, tmp_path))
    wanted = life.search(200, "a", max_generations=3000)
    assert life.search(200, results=results) == wanted
    assert json.loads(results.read_text())["finished"] == [{"first": "0", "soups": "200"}]
    assert life.search(200, "a", results=results) == wanted


@pytest.mark.parametrize(
    ("old", "new", "options", "cause"),
    [
        ("", "", {"seed": "b"}, "its seed is 'a'"),
        ("", "", {"rule": "B36/S23"}, "its rule"),
        ("", "", {"symmetry": "C2_1"}, "its symmetry is 'C1'"),
        ("", "", {"samples": 2}, "number of samples is 1"),
        ("", "", {"first": 5}, "doesn't cover"),
        ('"version": 1', '"version": 3', {}, "later lifefate"),
        ('"rule"', "rule", {}, r"not a results file.* line 4"),
        ('"census"', '"other"', {}, "'census' is missing"),
        ('"first": "100"', '"first": "20"', {}, "counted twice"),
        ('"soups": "30"', '"soups": -30', {}, "not a count"),
    ],
)
def test_a_file_that_does_not_suit_is_refused_and_left_alone(tmp_path, old, new, options, cause):
    results, text = tmp_path / "results.json", SAMPLE.read_text().replace(old, new)
    results.write_text(text)
    with pytest.raises(life.InputError, match=cause):
        life.search(200, results=results, **options)
    assert results.read_text() == text
