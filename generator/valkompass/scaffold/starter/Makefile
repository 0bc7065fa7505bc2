PYTHON ?= python3

.PHONY: build fetch stats status serve deploy help

# Each is `valkompass` with that command; options go in ARGS, as in: make fetch ARGS=--dry-run
build fetch stats status serve deploy: .venv/installed
	.venv/bin/valkompass $@ $(ARGS)

help: .venv/installed
	.venv/bin/valkompass --help

.venv/installed: requirements.txt $(wildcard vendor/*.whl)
	$(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet -r requirements.txt
	.venv/bin/pip install --quiet --no-deps --force-reinstall vendor/*.whl
	touch $@
