import ast
import re
import tomllib
from importlib.metadata import packages_distributions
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


def test_the_requirements_are_what_the_shipped_code_imports():
    ours = PROJECT["tool"]["importlinter"]["root_packages"]
    files = [file for package in ours for file in (ROOT / package).rglob("*.py")]
    imported = {
        (node.module if isinstance(node, ast.ImportFrom) else alias.name).partition(".")[0]
        for file in files
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    providers = {
        module: {name.lower().replace("_", "-") for name in names}
        for module, names in packages_distributions().items()
        if module in imported - set(ours)
    }
    required = set(re.findall(r"(?m)^[\w.-]+", (ROOT / "requirements.txt").read_text(encoding="utf-8")))
    assert [module for module in providers if not providers[module] & required] == []
    assert required.difference(*providers.values()) == {"tzdata"}
