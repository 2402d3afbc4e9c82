import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]


class Program:
    """The built command, run in the test's own folder."""

    path = str(Path(os.environ.get("LIFEFATE", ROOT / "build/lifefate")).resolve())
    is_sanitized = bool(os.environ.get("LIFEFATE_SANITIZE"))

    def __call__(self, *arguments, stdin="", exits=0, **options):
        options.setdefault("stdout", subprocess.PIPE)
        result = subprocess.run(
            [self.path, *arguments],
            input=stdin,
            stderr=subprocess.PIPE,
            text=True,
            timeout=300,
            check=False,
            **options,
        )
        assert result.returncode == exits, result.stderr
        return result

    def json_lines(self, *arguments, **options):
        printed = self(*arguments, "--json", **options).stdout
        return [json.loads(line) for line in printed.splitlines()]

    def json(self, *arguments, **options):
        (only,) = self.json_lines(*arguments, **options)
        return only

    def start(self, *arguments, **options):
        return subprocess.Popen([self.path, *arguments], text=True, **options)


@pytest.fixture
def lifefate(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Program()
