# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: run demo test browser-test bench format

run: .venv/installed
	@$(BIN)/python bot.py run

# make demo GAME=campaign
demo: .venv/installed
	@$(BIN)/python bot.py demo $(GAME)

test: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/pytest -q -n auto --dist worksteal

# Needs chromium on the PATH, or CHROMIUM=/path/to/it.
browser-test: .venv/installed-dev
	$(BIN)/pytest -q -m browser

# make bench ONLY="race_play load"
bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(ONLY)

format: .venv/installed-dev
	$(BIN)/ruff check --fix
	$(BIN)/ruff format

.venv/installed: requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q -r requirements.txt
	touch $@

.venv/installed-dev: requirements-dev.txt .venv/installed
	$(BIN)/python -m pip install -q -r requirements-dev.txt
	touch $@
