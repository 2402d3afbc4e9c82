import re
from pathlib import Path


def test_an_empty_value_takes_no_other_option(lifefate):
    assert "3o$3o$3o!" in lifefate("random", "3x3", "--seed=", "--density=1").stdout
    assert lifefate.json("search", "--seed=", "--soups", "1")["seed"] == ""
    assert "--generations" in lifefate("run", "--generations=", "4", "glider", exits=2).stderr


def test_a_value_or_an_input_may_look_like_an_empty_option(lifefate):
    assert lifefate.json("search", "--seed", "--rule=", "--soups", "1")["seed"] == "--rule="
    Path("--rule=").write_text("3o!")
    assert "3 x 1" in lifefate("run", "--", "--rule=").stdout


def test_help_has_the_layout_that_the_man_page_and_completion_read(lifefate):
    assert re.search(r"^Commands:\n  run  +Advance", lifefate("--help").stdout, re.MULTILINE)
    text = lifefate("convert", "--help").stdout
    assert text.splitlines()[1].startswith("Usage: lifefate convert [OPTIONS] INPUT")
    assert re.search(r"^  -o,--output FILE REQUIRED  +write", text, re.MULTILINE)
    assert "\nExamples:\n  lifefate convert " in text
