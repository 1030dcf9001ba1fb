import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def test_the_wheel_takes_every_file_of_every_package():
    packages = {file.parent.name for file in ROOT.glob("*/__init__.py")} - {"tests", "benchmarks"}
    files = {
        file for package in (*packages, "locales") for file in (ROOT / package).rglob("*.*") if file.suffix != ".pyc"
    }
    patterns = PROJECT["tool"]["setuptools"]["package-data"]["comisario"]
    assert files == {file for pattern in patterns for file in ROOT.glob(pattern)}


def test_the_import_rules_cover_every_package():
    packaged = {pattern.partition("/")[0] for pattern in PROJECT["tool"]["setuptools"]["package-data"]["comisario"]}
    assert packaged - {"locales"} == set(PROJECT["tool"]["importlinter"]["root_packages"])
