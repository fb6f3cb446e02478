import re
import subprocess
import sys

from python_support import PROGRAM, ROOT

from redoubt import Encoding

MANUAL = (ROOT / "docs/python.md").read_text()
EXAMPLES = re.findall(r"^```python\n(.*?)^```", MANUAL, re.DOTALL | re.MULTILINE)


def test_the_examples_run_in_order(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    examples = [example for example in EXAMPLES if "run_bot" not in example]
    assert len(examples) >= 8
    for example in examples:
        exec(example, names)


def test_the_bot_conforms(tmp_path):
    (example,) = (example for example in EXAMPLES if "run_bot" in example)
    (tmp_path / "mybot.py").write_text(example)
    command = [
        PROGRAM,
        "conform",
        f"redoubt:{sys.executable} mybot.py",
        "micro",
        "--timeout",
        "120",
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def test_every_group_is_documented():
    for code in (Encoding("stratego"), Encoding("legends")):
        for name in (*code.planes, *code.features, *code.actions):
            assert f"`{name}`" in MANUAL
