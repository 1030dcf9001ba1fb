"""The catalogues say the same things, and the code says nothing that they lack."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from presentation.text import Text, escape
from rules.languages import LANGUAGES, LOCALES

ROOT = Path(__file__).parents[2]
PACKAGES = ("rules", "presentation", "storage", "services", "cogs", "demo", "cli")


class Variables(Visitor):
    def __init__(self, node):
        self.names = set()
        self.visit(node)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)


@cache
def entries(language):
    files = sorted((LOCALES / language).rglob("*.ftl"))
    return [entry for file in files for entry in parse(file.read_text(encoding="utf-8"), with_spans=False).body]


@cache
def variables(language):
    return {e.id.name: Variables(e).names for e in entries(language) if isinstance(e, fluent.Message)}


@cache
def source():
    files = [file for package in PACKAGES for file in (ROOT / package).rglob("*.py")]
    return [node for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))]


def literal_calls():
    """Each `t("message", fact=…)` and `Refusal("rule", fact=…)`."""
    for node in source():
        if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
            prefix = {"Refusal": "refusal-", "t": "", "plain": ""}.get(ast.unparse(node.func).rpartition(".")[2])
            if prefix is not None:
                yield prefix + node.args[0].value, {keyword.arg for keyword in node.keywords}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_parses_and_defines_each_message_once(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, fluent.Junk)] == []
    times = Counter(entry.id.name for entry in entries(language) if isinstance(entry, fluent.Message))
    assert [message for message in times if times[message] > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_messages(language):
    assert set(variables(language)) ^ set(variables("en")) == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_that_the_code_names_exists_and_gets_its_facts(language):
    needs = variables(language)
    unworded = {m for m, facts in literal_calls() if m not in needs or (None not in facts and needs[m] - facts)}
    assert unworded == set()


def test_no_refusal_is_worded_that_nothing_raises():
    named = {node.value for node in source() if isinstance(node, ast.Constant)}
    refusals = [message for message in variables("en") if message.startswith("refusal-")]
    assert [message for message in refusals if not {message, message.removeprefix("refusal-")} & named] == []


@pytest.mark.parametrize(
    "name", ["@everyone", "<@1>", "**x**", "__x__", "`x`", "||x||", "[a](https://b)", "# x", "> x"]
)
def test_a_users_words_cannot_format_link_or_mention(name):
    escaped = escape(name)
    assert not re.search(r"@\w|://|[*_`|\[<]|^[#>]", re.sub(r"\\.", "x", escaped))
    assert escaped.replace("\\", "").replace("\u200b", "") == name


def test_a_missing_fact_is_an_error_and_not_a_hole_in_the_text():
    with pytest.raises(LookupError):
        Text("en")("incident")


def test_a_fact_may_be_longer_than_a_message():
    assert "x" * 5000 in Text("en")("incident", incident="x" * 5000)
