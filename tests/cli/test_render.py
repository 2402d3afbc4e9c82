import os
from pathlib import Path

import pytest
from PIL import Image, ImageSequence


def frames_of(path):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(path))]


def delays_of(path):
    return [frame.info["duration"] for frame in ImageSequence.Iterator(Image.open(path))]


def dark_pixels(image):
    grey = image.convert("L")
    return {(i % grey.width, i // grey.width) for i, v in enumerate(grey.getdata()) if v < 60}


def cells_of(lifefate, *arguments):
    lines = lifefate("run", *arguments, "--to", "life106", "-o", "-").stdout.splitlines()
    return {tuple(map(int, line.split())) for line in lines if not line.startswith("#")}


def test_a_region_is_drawn_cell_for_cell_in_every_frame(lifefate):
    view = ("--region", "-5,-7,30,20", "--cell-size", "2", "--frames", "4", "--step", "9")
    lifefate("render", "soup:a", "-g", "3", *view, "-o", "a.gif")
    lifefate("render", "soup:a", "-g", "3", *view, "-o", "50%-%02d.png")
    for number, frame in enumerate(frames_of("a.gif")):
        cells = cells_of(lifefate, "soup:a", "-g", str(3 + 9 * number))
        wanted = {(x, y) for x in range(60) for y in range(40) if (x // 2 - 5, y // 2 - 7) in cells}
        assert frame.size == (60, 40)
        assert dark_pixels(frame) == wanted
        assert dark_pixels(Image.open(f"50%-{number:02}.png")) == wanted
    assert len(os.listdir()) == 5


@pytest.mark.parametrize(
    ("arguments", "frames"),
    [
        (["block"], 1),
        (["pulsar"], 3),
        (["lwss"], 4),
        (["pentadecathlon", "--step", "6"], 5),
        (["glider", "--torus", "8x8"], 32),
        (["r-pentomino"], 100),
    ],
)
def test_a_periodic_pattern_becomes_one_loop(lifefate, arguments, frames):
    report = lifefate.json("render", *arguments, "--cell-size", "2", "-o", "a.gif")
    assert report["frames"] == str(frames)
    assert len(frames_of("a.gif")) == frames


def test_the_camera_glides_with_a_spaceship(lifefate):
    lifefate("render", "glider", "--cell-size", "8", "-o", "a.gif")
    shown = [dark_pixels(frame) for frame in frames_of("a.gif")]
    left, top = min(x for x, _ in shown[0]), min(y for _, y in shown[0])
    for time, pixels in enumerate(shown):
        assert pixels == {
            (left + 8 * x + i - 2 * time, top + 8 * y + j - 2 * time)
            for x, y in cells_of(lifefate, "glider", "-g", str(time))
            for i in range(8)
            for j in range(8)
        }


def test_a_gif_has_the_pixels_of_each_png(lifefate):
    view = ("soup:b", "--frames", "5", "--step", "30", "--neighbours", "--caption")
    lifefate("render", *view, "--cell-size", "4", "-o", "a.gif")
    lifefate("render", *view, "--cell-size", "4", "-o", "%d.png")
    pngs = [Image.open(f"{number}.png").convert("RGB") for number in range(5)]
    assert [frame.tobytes() for frame in frames_of("a.gif")] == [png.tobytes() for png in pngs]
    assert Image.open("a.gif").info["loop"] == 0


def test_one_view_holds_every_frame(lifefate):
    lifefate("render", "glider", "--frames", "40", "--step", "4", "--cell-size", "1", "-o", "a.gif")
    assert [len(dark_pixels(frame)) for frame in frames_of("a.gif")] == [5] * 40


def test_delays_keep_the_rate_and_the_hold(lifefate):
    lifefate("render", "glider", "--frames", "30", "--fps", "30", "--hold", "2", "-o", "a.gif")
    delays = delays_of("a.gif")
    assert sum(delays) == 3000
    assert set(delays[:-1]) == {30, 40}


def test_neighbours_are_counted_round_a_torus(lifefate):
    soup = ("soup:n", "--torus", "16x16")
    lifefate("render", *soup, "--neighbours", "--cell-size", "1", "-o", "a.png")
    image, cells = Image.open("a.png").convert("RGB"), cells_of(lifefate, *soup)
    pairs = set()
    for x in range(16):
        for y in range(16):
            ring = [(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
            count = sum((a % 16 - 8, b % 16 - 8) in cells for a, b in ring)
            pairs.add((count, image.getpixel((x, y))))
    assert len(pairs) == len(dict(pairs)) == len({colour for _, colour in pairs}) > 6


def test_no_cell_is_counted_beyond_a_grid(lifefate):
    view = ("--torus", "8x8", "--region", "-10,-10,20,20", "--cell-size", "3", "--neighbours")
    lifefate("render", "glider", *view, "-o", "a.png")
    assert len(dark_pixels(Image.open("a.png"))) == 5


def test_a_caption_is_added_below_and_changes(lifefate):
    view = ("--region", "0,0,30,10", "--cell-size", "10", "--frames", "2")
    lifefate("render", "block", *view, "--caption", "-o", "a.gif")
    first, second = frames_of("a.gif")
    assert first.width == 300
    assert first.crop((0, 0, 300, 100)).tobytes() == second.crop((0, 0, 300, 100)).tobytes()
    assert first.tobytes() != second.tobytes()
    lifefate("render", "block", "--size", "300x200", "--caption", "--grid-lines", "-o", "a.png")
    assert Image.open("a.png").size == (300, 200)


def test_a_far_generation_is_a_shaded_diagonal(lifefate):
    lifefate("render", "gosper-gun", "-g", "10^30", "--size", "200x200", "-o", "a.png")
    grey = Image.open("a.png").convert("L")
    inked = [(x, y) for x in range(200) for y in range(200) if grey.getpixel((x, y)) < 200]
    assert len(inked) > 180
    assert all(abs(x - y) <= 2 for x, y in inked)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-o", "a.jpg"], ".png or .gif"),
        (["--frames", "2"], "needs a GIF"),
        (["--size", "90000x9"], "too large"),
        (["--region", "0,0,1e9,1", "--cell-size", "1"], "too large"),
        (["--region", "0,0,0,5"], "not a region"),
        (["--region", "0,0,1e9,1", "--neighbours"], "a pixel for each cell"),
        (["--fps", "0"], "--fps"),
        (["--size", "20x20", "--caption"], "no room"),
    ],
)
def test_a_refused_picture_leaves_the_old_file(lifefate, arguments, cause):
    Path("a.png").write_text("old")
    output = [] if "-o" in arguments else ["-o", "a.png"]
    assert cause in lifefate("render", "glider", *arguments, *output, exits=2).stderr
    assert Path("a.png").read_text() == "old"


def test_a_gif_that_times_out_leaves_the_old_file(lifefate):
    Path("a.gif").write_text("old")
    endless = ("--torus", "99x99", "--frames", "1e6", "--timeout", "0.3")
    lifefate("render", "glider", *endless, "-o", "a.gif", exits=4)
    assert (os.listdir(), Path("a.gif").read_text()) == (["a.gif"], "old")
