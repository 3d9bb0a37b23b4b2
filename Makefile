PYTHON ?= python3
BIN := .venv/bin

.PHONY: build test lint

build: .venv/run.stamp
	$(BIN)/pnp build

test: .venv/dev.stamp
	$(BIN)/pytest -q -n auto

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/run.stamp: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --only-binary :all: --editable .
	touch $@

.venv/dev.stamp: .venv/run.stamp
	$(BIN)/pip install --quiet --only-binary :all: --editable '.[dev]'
	touch $@
