"""The memory cap, and the limits that the system sets."""

import json
import os
import resource
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest
from conftest import ENDLESS, Program, process_status

pytestmark = pytest.mark.skipif(Program.is_sanitized, reason="a sanitizer's own memory counts too")

MB = 1 << 20
# HashLife takes about 70 MB for this if it may.
GREEDY = ["run", "soup.rle", "-g", "2000", "--engine", "hashlife", "--json"]


@pytest.fixture
def soup(lifefate):
    lifefate("random", "2000x2000", "--seed", "1", "-o", "soup.rle")
    return lifefate.json("run", "soup.rle", "-g", "2000")


def limit(kind, value):
    return lambda: resource.setrlimit(kind, (value, value))


def measure(lifefate, *arguments):
    """The result, and the peak in MB. A child of pytest would start with pytest's own peak."""
    launcher = """if True:
        import os, sys
        _, status, usage = os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)
        print(usage.ru_maxrss, file=sys.stderr)
        sys.exit(os.waitstatus_to_exitcode(status))
    """
    command = [sys.executable, "-S", "-c", launcher, lifefate.path, *arguments]
    result = subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)
    return result, int(result.stderr.split()[-1]) / 1024


def with_mounts(script):
    """The start of a command that runs after `script`, whose mounts only it can see."""
    command = ["unshare", "--map-root-user", "--mount", "sh", "-ec", script + '; exec "$@"', "sh"]
    if subprocess.run([*command, "true"], check=False).returncode != 0:
        pytest.skip("this system allows no private mounts")
    return command


def test_a_run_that_reaches_the_cap_keeps_its_answer(lifefate, soup):
    assert measure(lifefate, *GREEDY)[1] > 2 * 28
    result, peak = measure(lifefate, *GREEDY, "--max-memory", "28M")
    assert 0.75 * 28 < peak < 1.25 * 28
    assert json.loads(result.stdout) == soup


@pytest.mark.parametrize(
    ("arguments", "cap"), [(ENDLESS, 16), (["convert", "250000000o!", "-o", "a.cells"], 100)]
)
def test_work_that_cannot_fit_stops_near_the_cap(lifefate, arguments, cap):
    result, peak = measure(lifefate, *arguments, "--max-memory", f"{cap}M")
    assert (result.returncode, os.listdir()) == (4, [])
    assert "--max-memory" in result.stderr
    assert peak < 1.25 * cap


@pytest.mark.parametrize(("kind", "size"), [(resource.RLIMIT_DATA, 50), (resource.RLIMIT_AS, 70)])
def test_a_ulimit_lowers_the_default_cap(lifefate, soup, kind, size):
    assert json.loads(lifefate(*GREEDY, preexec_fn=limit(kind, size * MB)).stdout) == soup


def test_a_search_goes_on_where_no_thread_can_start(lifefate, stranger):
    search = ["search", "--soups", "50", "--seed", "a", "--threads", "2"]
    alone = stranger.json(*search, preexec_fn=limit(resource.RLIMIT_NPROC, 1))
    assert alone == lifefate.json(*search)


@pytest.mark.parametrize(
    ("kind", "scarce", "enough"),
    [
        (resource.RLIMIT_AS, 150 * MB, 500 * MB),
        (resource.RLIMIT_DATA, 100 * MB, 400 * MB),
        (resource.RLIMIT_NPROC, 4, 12),
    ],
)
def test_the_viewer_serves_within_a_ulimit_or_says_why_not(stranger, kind, scarce, enough):
    def within(value):
        return lambda: (limit(resource.RLIMIT_STACK, 8 * MB)(), limit(kind, value)())

    view = ["view", "--no-open", "-q"]
    assert "ulimit" in stranger(*view, exits=3, preexec_fn=within(scarce)).stderr
    with stranger.start(*view, stdout=subprocess.PIPE, preexec_fn=within(enough)) as child:
        try:
            page = build_opener(ProxyHandler({})).open(child.stdout.readline(), timeout=60)
            assert b"<canvas" in page.read()
        finally:
            child.terminate()


@pytest.mark.parametrize(("options", "threads"), [([], "1"), (["--threads", "2"], "2")])
def test_a_cpu_quota_sets_the_default_thread_count(lifefate, soup, options, threads):
    if len(os.sched_getaffinity(0)) < 2:
        pytest.skip("it needs two cores")
    one_core = with_mounts(
        "mount -t tmpfs none /sys/fs/cgroup; (cd /sys/fs/cgroup; echo 1000 1000 >cpu.max; "
        "mkdir cpu; echo 1000 | tee cpu/cpu.cfs_quota_us >cpu/cpu.cfs_period_us)"
    )
    command = [*one_core, lifefate.path, "run", "--lines", "-", "-g", "2000", "--json", *options]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as child:
        print("soup.rle", file=child.stdin, flush=True)
        assert json.loads(child.stdout.readline()) == soup
        assert process_status(child)["Threads"] == threads


def test_memory_that_cannot_be_measured_gets_a_warning(lifefate):
    assert lifefate("run", "glider").stderr == ""
    command = [*with_mounts("mount -t tmpfs none /proc"), lifefate.path, "run", "glider"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "no cap on memory" in result.stderr
