PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench lock

run: .venv/run.stamp
	$(BIN)/triage-bot serve

test: .venv/dev.stamp
	$(BIN)/pytest -n 2 --dist loadfile

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev.stamp
	$(BIN)/python -m benchmarks.answering
	$(BIN)/python -m benchmarks.reading
	$(BIN)/python -m benchmarks.sweep
	$(BIN)/python -m benchmarks.replay
	$(BIN)/python -m benchmarks.draft
	$(BIN)/python -m benchmarks.status
	$(BIN)/python -m benchmarks.action

.venv/run.stamp: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements.txt
	$(BIN)/pip install --quiet --no-deps --editable .
	$(BIN)/python -m compileall -q bot
	touch $@

.venv/dev.stamp: .venv/run.stamp requirements-dev.txt
	$(BIN)/pip install --quiet --requirement requirements-dev.txt
	touch $@

# Needs uv.
lock:
	uv pip compile --quiet --no-header --no-annotate pyproject.toml -o requirements.txt
	uv pip compile --quiet --no-header --no-annotate pyproject.toml --extra dev -c requirements.txt -o requirements-dev.txt
