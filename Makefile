# Needs Python 3.11 or later. Everything else is installed into .venv, or web/node_modules.
PYTHON ?= $(shell for each in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$each -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$each && break; done)
NEED_PYTHON = @test -n "$(PYTHON)" || { echo "Robot Night needs Python 3.11 or later. Name one with PYTHON=/path/to/python."; exit 2; }
BIN := $(CURDIR)/.venv/bin
PIP := "$(BIN)/python" -m pip install --quiet --constraint constraints.txt
# The linters run on the Node that the dev extra installs, whatever the machine has.
IN_WEB := cd web && export PATH="$(BIN):$$PATH" &&
CLIENT_SOURCES := $(shell find web/src -type f ! -name '*.gen.ts') web/build.mjs web/floor/browsers.mjs web/floor/guard.js web/package-lock.json
LLM := .llm_cache
MODEL := HuggingFaceTB/SmolLM2-135M-Instruct
GGUF := $(LLM)/$(notdir $(MODEL)).gguf
TRAIN := .train_cache
APP := .app_cache/venv
LLAMA_SERVER ?= $(or $(shell command -v llama-server),$(LLM)/llama.cpp/bin/llama-server)

.PHONY: run test test-client test-browsers test-llm app test-app test-windows train lint lint-python lint-client format screenshots balance constraints

run: .venv/installed
	@"$(BIN)/robotnight" serve $(if $(PORT),--port $(PORT)) $(ARGS)

# Without compileall, PYTHONDONTWRITEBYTECODE would have every server and worker that a test starts compile the package.
test: web/node_modules/installed .venv/installed
	$(MAKE) --no-print-directory --jobs 2 lint-python test-client
	"$(BIN)/python" -m scripts.chromium
	"$(BIN)/python" -m scripts.programs
	"$(BIN)/python" -m scripts.engines
	"$(BIN)/python" -m compileall -q src
	"$(BIN)/pytest" --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder $(ARGS)

# Plays every game in WebKit, Firefox and old Chromiums. CI doesn't run it, since those take 1.2 GB and a long time.
test-browsers: .venv/installed .venv/dev-installed
	"$(BIN)/python" -m scripts.engines --old
	"$(BIN)/pytest" -rs tests/engines/every_game.py $(ARGS)

# Plays against a real language model. CI doesn't run it, since it downloads llama.cpp and the model.
test-llm: $(LLAMA_SERVER) $(GGUF) .venv/installed .venv/dev-installed
	LLAMA_SERVER="$(LLAMA_SERVER)" GGUF_MODEL=$(GGUF) "$(BIN)/pytest" -s tests/llm/real_model.py $(ARGS)

# Builds the download for this system into dist.
app: $(APP)/installed
	$(APP)/bin/python -m scripts.download

# These build a download and test it. CI doesn't run them, since freezing and Wine are slow.
test-app: $(APP)/installed
	$(APP)/bin/python -m tests.download $(ARGS)

test-windows: $(APP)/installed
	$(APP)/bin/python -m tests.download --wine $(ARGS)

# Trains an agent. CI doesn't run it, since it installs PyTorch.
train: $(TRAIN)/installed
	$(TRAIN)/venv/bin/python examples/train.py $(ARGS)

lint: lint-python lint-client

lint-python: .venv/installed .venv/dev-installed
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/lint-imports" --no-logo

lint-client: .venv/installed web/node_modules/installed
	$(IN_WEB) python ../scripts/client_schemas.py | node types.mjs && npm run --silent lint

test-client: lint-client
	$(IN_WEB) npm run --silent test

format: web/node_modules/installed
	"$(BIN)/ruff" check --fix-only .
	"$(BIN)/ruff" format .
	$(IN_WEB) npx biome check --write .
	"$(BIN)/python" -c 'import sys, robotnight.server.protocol.schemas as s; sys.stdout.buffer.write(s.wire_schema())' > docs/wire.schema.json

screenshots: .venv/installed .venv/dev-installed
	"$(BIN)/python" -m scripts.chromium
	"$(BIN)/python" -m tests.browser.pictures docs/images

# Half an hour of one core. It goes on from .balance if it is stopped, so delete that after a bot has changed.
balance: .venv/installed .venv/dev-installed
	"$(BIN)/python" scripts/balance.py $(ARGS)
	$(if $(filter undercover,$(or $(ARGS),undercover)),"$(BIN)/python" -m benchmarks.undercover_lobby)

# Pins whatever is installed now.
constraints:
	"$(BIN)/python" -m pip freeze --exclude-editable > constraints.txt

.venv/made:
	$(NEED_PYTHON)
	@$(PYTHON) -m venv .venv || { echo "On Debian and Ubuntu, install the package python3-venv first."; exit 2; }
	@touch $@

# Installing builds the client too.
.venv/installed: .venv/made pyproject.toml constraints.txt scripts/build_hook.py $(CLIENT_SOURCES)
	@echo "Installing Robot Night and building its client. The first time takes a minute or two."
	$(PIP) --editable .
	@touch $@

# This installs all that the rule above does, so `make test` asks for it first.
.venv/dev-installed: .venv/made pyproject.toml constraints.txt
	$(PIP) --editable '.[dev,lab,postgres,rl]'
	@touch .venv/installed $@

web/node_modules/installed: .venv/dev-installed web/package-lock.json
	$(IN_WEB) npm ci --no-audit --no-fund
	@touch $@

# An environment of its own keeps PyTorch out of constraints.txt.
$(TRAIN)/installed: pyproject.toml | .venv/made
	"$(BIN)/python" -m venv $(TRAIN)/venv
	$(TRAIN)/venv/bin/python -m pip install --quiet --editable '.[rl,train]'
	@touch $@

# Only tools are in it. Each download has a Python of its own, beside it.
$(APP)/installed: pyproject.toml constraints.txt
	$(NEED_PYTHON)
	$(PYTHON) -m venv $(APP)
	$(APP)/bin/python -m pip install --quiet 'pip>=25.1'
	$(APP)/bin/python -m pip install --quiet --constraint constraints.txt --group app-tools
	@touch $@

$(LLM)/llama.cpp/bin/llama-server:
	@command -v micromamba >/dev/null || { echo "Install micromamba, or llama.cpp with llama-server on the PATH."; exit 2; }
	micromamba create --yes --quiet --prefix "$(CURDIR)/$(LLM)/llama.cpp" --override-channels --channel conda-forge 'llama.cpp=*=cpu*'

# The converter has an environment of its own, which keeps its packages out of constraints.txt.
$(GGUF): scripts/small_model.py | .venv/made
	"$(BIN)/python" -m venv $(LLM)/venv
	$(LLM)/venv/bin/python -m pip install --quiet $$("$(BIN)/python" -c \
		'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]["test-llm"])')
	$(LLM)/venv/bin/python scripts/small_model.py $@ $(MODEL)
