PYTHON ?= python3
# TORCH=default takes PyPI's build, which on Linux has CUDA.
TORCH ?= cpu
MODEL ?= py:examples.minilm_screener:similarity
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint constraints.txt
TORCH_PIN := $(shell grep '^torch==' constraints.txt)
# The tests start many interpreters, and each would otherwise compile the source afresh.
PYTEST := env -u PYTHONDONTWRITEBYTECODE OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 \
  POLARS_MAX_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile \
  --no-loadscope-reorder
SLOW := model or server or http or ray or browser or harness
BENCHMARKS := large_model 'engine standard stem79 --blocks 4 --stems 3 --reduced int8 --target 0.9' \
  scale ai2_scale 'ai2_scale --import' hosted verdict audit audit_rate gate changes channels \
  applicants documents single variants view

.PHONY: install demo test test-slow lint docs llama-server benchmarks

install: .venv/installed-$(TORCH)

.venv/installed-$(TORCH): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("FairStress needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
ifeq ($(TORCH)-$(shell uname -s),cpu-Linux)
	$(PIP) --no-deps '$(TORCH_PIN)+cpu' 2>/dev/null || \
	  $(PIP) --no-deps '$(TORCH_PIN)+cpu' --index-url https://download.pytorch.org/whl/cpu
else
	$(BIN)/python -m pip uninstall --quiet --yes torch 2>/dev/null
endif
	$(PIP) --editable '.[dev]'
	rm -f .venv/installed-*
	touch $@

demo: install
	$(BIN)/fairstress audit $(MODEL) --decide score --minutes 4

test: install
	$(PYTEST) -m 'not ($(SLOW))' $(ARGS)

test-slow: install
	$(PYTEST) -m '$(SLOW)' $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/fairstress bank check

docs: install
	$(BIN)/mkdocs build

llama-server: install
	$(BIN)/python -m tools.llama_server

# Every figure in docs/performance.md. It goes on after a missed target, and then fails.
benchmarks: llama-server
	@status=0; for benchmark in $(BENCHMARKS); do \
	  echo "== $$benchmark"; $(BIN)/python -m benchmarks.$$benchmark || status=1; \
	done; exit $$status
