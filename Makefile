PYTHON ?= python3
BIN := .venv/bin
VALKOMPASS := $(BIN)/valkompass

.PHONY: build fetch stats status serve deploy local-models local-server test golden test-live bench lint lint-workflows lock help clean

build: .venv/installed ## Build the site from the cached replies (offline, free)
	$(VALKOMPASS) build $(ARGS)

fetch: .venv/installed ## Ask the models for missing replies, as in: make fetch ARGS="--panel local"
	$(VALKOMPASS) fetch $(ARGS)

stats: .venv/installed ## Write site/data/ and print the main table
	$(VALKOMPASS) stats $(ARGS)

status: .venv/installed ## Check the content, and show what is cached, missing, stale and failed
	$(VALKOMPASS) status $(ARGS)

serve: .venv/installed ## Preview the site on loopback, rebuilding on every edit
	$(VALKOMPASS) serve $(ARGS)

deploy: .venv/installed ## Publish the site to the gh-pages branch
	$(VALKOMPASS) deploy $(ARGS)

local-models: .venv/installed ## Compile llama.cpp into .tools/ and create the local models (needs cmake)
	$(BIN)/python -m scripts.local_models create $(ARGS)

local-server: .venv/installed ## Serve the local models on loopback, for: make fetch ARGS="--panel local"
	$(BIN)/python -m scripts.local_models serve $(ARGS)

test: lint ## Run lint, types and tests
	scripts/ensure-browser
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

golden: .venv/installed-dev ## Write the golden articles and tables anew; then review them with git diff
	RENEW_GOLDEN=1 $(BIN)/pytest -n auto tests/golden $(ARGS)

test-live: .venv/installed-dev ## Fetch through real Ollama and llama.cpp servers (needs micromamba and cmake)
	$(BIN)/pytest -m live tests/live $(ARGS)

bench: .venv/installed-dev ## Time us beside Quarto and promptfoo (needs micromamba), as in: make bench ARGS="--only cold"
	scripts/ensure-browser
	$(BIN)/python -m compileall -q generator
	$(BIN)/python -m tests.benchmarks $(ARGS)

lint: .venv/installed-dev ## Run ruff and mypy alone
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lint-workflows: .venv/installed ## Check the GitHub workflows with actionlint (needs micromamba)
	$(BIN)/python -m scripts.lint_workflows .github/workflows/pages.yml generator/valkompass/scaffold/starter/workflow/pages.yml

lock: ## Pin the dependencies again after editing pyproject.toml (needs uv)
	uv pip compile $(LOCK_FLAGS) -o requirements.lock
	uv pip compile $(LOCK_FLAGS) --extra dev -c requirements.lock -o requirements-dev.lock
LOCK_FLAGS := pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "make %-14s %s\n", $$1, $$2}' Makefile

clean: ## Remove the built site and the caches; replies are never touched
	rm -rf site/* .valkompass-cache .mypy_cache .pytest_cache .ruff_cache .hypothesis

.venv/installed: pyproject.toml hatch_build.py requirements.lock
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.lock
	$(BIN)/pip install --quiet --no-deps --editable .
	$(BIN)/python -m compileall -q generator
	touch $@

.venv/installed-dev: .venv/installed requirements-dev.lock
	$(BIN)/pip install --quiet -r requirements-dev.lock
	touch $@
