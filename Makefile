VERSION := $(strip $(file < .python-version))
PYTHON ?= python$(VERSION)
LITE_PYTHON ?= python3.15
BIN := .venv/bin
NVCC_FLAGS := -O3 -std=c++17 -arch=all-major
SOURCES := pyproject.toml setup.py $(wildcard custom_ops/*)
# Containers often set this. Each process that a test starts would then compile TensorFlow anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-slow test-lite lint cuda cuda-check clean venv

demo: .venv/.demo
	$(BIN)/python scripts/demo.py out

test: .venv/.test
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder

# Installs ./lite with the latest Python and tries it outside the checkout.
test-lite:
	scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch" lite/build lite/*.egg-info' EXIT && \
	$(LITE_PYTHON) -m venv $$scratch/venv && $$scratch/venv/bin/pip install --quiet ./lite && \
	(cd $$scratch && venv/bin/python $(CURDIR)/scripts/check_lite.py $(CURDIR)/docs/astronaut.jpg)

test-slow: .venv/.test
	$(BIN)/pytest -m slow

lint: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Compiles and links the CUDA kernels, into the op and into the check. Needs nvcc but no GPU.
cuda: .venv/.test build/check_cuda
	PSRPN_CUDA=1 $(BIN)/python setup.py --quiet build_ext -b build/cuda -t build/cuda
	$(BIN)/python scripts/check_library.py build/cuda/psrpn_tf/ops/*.so --cuda

# Needs nvcc and a GPU, but no Python.
cuda-check: build/check_cuda
	build/check_cuda

build/check_cuda: $(wildcard custom_ops/*)
	mkdir -p build
	nvcc $(NVCC_FLAGS) -o $@ $(addprefix custom_ops/,check_cuda.cc window_pool_cpu.cc window_pool_cuda.cu)

# Runs every time, and touches its stamp only when it makes a new .venv.
.venv/.made: venv
	@is_wanted() { "$$1" -V 2>/dev/null | grep -q '^Python $(VERSION)\.'; }; \
	is_wanted $(BIN)/python && test -e $@ && exit; \
	is_wanted $(PYTHON) || { echo "Install Python $(VERSION), the latest that TensorFlow has a build for: $(PYTHON) is missing or is another version." >&2; exit 1; }; \
	$(PYTHON) -m venv --clear .venv && touch $@

.venv/.demo .venv/.test: .venv/.%: $(SOURCES) .venv/.made
	@echo "Installing into .venv and compiling the op; the first time takes a few minutes."
	$(BIN)/pip install --quiet --no-compile --editable ".[$*]"
	touch $@

clean:
	rm -rf .venv build out *.egg-info psrpn_tf/ops/*.so
