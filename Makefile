PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile
NODE_BIN := tests/js/node_modules/.bin
BIOME := $(NODE_BIN)/biome check --config-path tests/js/biome-rules.json --error-on-warnings
SCRIPTS := static/js $(wildcard tests/js/*.js tests/js/*.ts)

.PHONY: run test test-slow test-reference test-postgres test-install test-js lint format bench messages lock

run: .venv/installed
	-@$(BIN)/calcsite sprites --once
	$(BIN)/calcsite serve $(ARGS)

test: .venv/installed-dev
	$(PYTEST) -m "not reference and not slow" $(ARGS)

# Those that start servers of their own, sweep over every record, or drive the lesser pages in a browser.
test-slow: .venv/installed-dev
	$(PYTEST) -m "slow and not reference" $(ARGS)

# Needs ../shared. With REFERENCE_SHARE=0.25 it takes a quarter of the slow kinds, drawn by commit.
test-reference: .venv/installed-dev
	$(PYTEST) -m reference $(ARGS)

# Needs PostgreSQL's server programs. It leaves out the tests that never use the test database.
test-postgres: .venv/installed-dev
	$(BIN)/python -m tests.postgres $(PYTEST) -m "not reference and not slow" --ignore tests/browser --ignore tests/hosting --ignore tests/battlecalc/engine $(ARGS)

test-install: .venv/installed
	$(BIN)/python .ci/check_install.py

# Needs Node 18.19 or later, for the scripts.
lint: .venv/installed-dev $(NODE_BIN)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djlint templates --check --quiet
	$(BIN)/mypy
	$(BIOME) $(SCRIPTS)
	$(NODE_BIN)/tsc --project tests/js

# What the scripts store. Needs Node, and none of the tools above.
test-js:
	node --import ./tests/js/browser.js --test tests/js/*.test.js

format: .venv/installed-dev $(NODE_BIN)
	$(BIN)/ruff format .
	$(BIOME) --write $(SCRIPTS)
	$(BIN)/djlint templates --reformat --quiet || true

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

# Needs GNU gettext. The compiled catalog is committed, so that running the site does not.
messages: .venv/installed
	$(BIN)/calcsite makemessages --locale es --no-location --no-obsolete --no-wrap --ignore tests --ignore benchmarks
	$(BIN)/calcsite compilemessages --ignore .venv

# Needs uv.
lock:
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements.lock
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml --extra postgres --group dev -c requirements.lock -o requirements-dev.lock

.venv/installed: pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make run PYTHON=python3.11")'
	@echo "Installing into .venv (once)..."
	@$(PYTHON) -m venv .venv
	@$(PIP) -r requirements.lock
	@$(PIP) --no-deps -e .
	@touch $@

.venv/installed-dev: .venv/installed requirements-dev.lock
	@echo "Installing the test tools (once)..."
	@$(PIP) -r requirements-dev.lock
	@touch $@

$(NODE_BIN): tests/js/package-lock.json
	@echo "Installing the tools that check the scripts (once)..."
	@cd tests/js && npm ci --silent
	@touch $@
