PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# Where the check50 suites are, one folder for each assignment. Without them, `make bench`
# measures this grader alone.
BASELINE ?= ../shared/baseline

# pip compiles what it installs, but not a checkout. Python may be set never to do so itself.
COMPILE := $(BIN)/python -m compileall -q grader rubrics

.PHONY: demo quick test lowest lint verify snapshot accuracy bench clean

demo: $(VENV)/.demo
	@scripts/system-tools gcc bwrap
	@cd tests/corpus/guess01/s20 && $(abspath $(BIN))/python -m zipfile -c $(abspath $(VENV))/astud2.zip astud2
	$(BIN)/grader check guess01 $(VENV)/astud2.zip || test $$? = 1

# tests/tiers.py says which tests are quick.
quick: $(VENV)/.dev
	@scripts/system-tools gcc g++ javac fonts bwrap
	$(BIN)/pytest -q -n auto --dist worksteal --quick

test: $(VENV)/.dev $(BIN)/actionlint
	@scripts/system-tools gcc g++ javac fonts bwrap chromium junit valgrind
	$(BIN)/pytest -q -n auto --dist worksteal

# The tests on the oldest Python and libraries that pyproject.toml allows. TESTS=--quick runs fewer.
# py5 comes without its dependencies, which are not used and would raise ours.
OLDEST_PYTHON ?= python3.10
LOWEST := .venv-lowest
UV_INSTALL := $(LOWEST)/bin/uv pip install -q --compile-bytecode --python $(LOWEST)
lowest:
	@scripts/system-tools gcc g++ javac fonts bwrap chromium junit valgrind
	$(OLDEST_PYTHON) -m venv --clear $(LOWEST)
	$(LOWEST)/bin/pip install -q uv
	$(UV_INSTALL) --resolution lowest-direct -r pyproject.toml --extra cluster
	$(UV_INSTALL) -r pyproject.toml --extra dev
	$(UV_INSTALL) --no-deps -r pyproject.toml --extra processing -e .
	$(LOWEST)/bin/pytest -q $(if $(TESTS),$(TESTS),-n auto --dist worksteal)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy grader rubrics bench
	cd examples && ../$(BIN)/mypy --config-file ../pyproject.toml --exclude /leap/ rubrics
	@# Solutions and starters are programs of their own, with module names in common.
	for folder in reference/*/python student_template/*/python examples/reference/*/python; do \
	    MYPYPATH=$$folder $(BIN)/mypy $$folder || exit; done

verify: $(VENV)/.dev
	$(BIN)/grader verify
	$(BIN)/grader verify --course examples

snapshot: $(VENV)/.dev
	$(BIN)/python -m bench.snapshot

accuracy: $(VENV)/.dev
	$(BIN)/python -m bench.accuracy

bench: $(VENV)/.dev $(if $(wildcard $(BASELINE)),.venv-check50/bin/check50)
	@$(COMPILE)
	$(BIN)/python -m bench.speed $(if $(wildcard $(BASELINE)),--check50 .venv-check50/bin/check50 --baseline $(BASELINE))
	@$(BIN)/python -m bench.similarity
	@$(BIN)/python -m bench.serving

clean:
	rm -rf $(VENV) $(LOWEST) .venv-check50 dist .mypy_cache .ruff_cache .pytest_cache .hypothesis

$(BIN)/pip:
	@PYTHON=$(PYTHON) scripts/system-tools python
	$(PYTHON) -m venv $(VENV)

$(VENV)/.demo: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e .
	@$(COMPILE)
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e '.[processing,cluster,dev]'
	@$(COMPILE)
	@touch $@

# Debian has no actionlint. Without it or micromamba, the test of the workflows is skipped.
$(BIN)/actionlint: | $(BIN)/pip
	@if command -v actionlint >/dev/null; then ln -s "$$(command -v actionlint)" $@; \
	elif command -v micromamba >/dev/null; then \
	    micromamba create -q -y -p $(abspath $(VENV))/actionlint -c conda-forge actionlint && \
	    ln -s ../actionlint/bin/actionlint $@; \
	else echo "actionlint is missing. Install it with: conda install -c conda-forge actionlint"; fi

# check50 is GPL and no dependency of ours, so it gets an environment of its own.
.venv-check50/bin/check50:
	$(PYTHON) -m venv .venv-check50
	.venv-check50/bin/pip install -q check50==3.5.0
