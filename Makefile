# Each target does its own set-up. All but lint and interop need only Go, Node and make.

GOLANGCI_VERSION := 2.12.2
RUFF_VERSION := 0.16.9
MYPY_VERSION := 2.3.0

PORT ?= 8080
# Narrows lint-go and test, as in: make lint-go PACKAGES=./app/build/site
# The browser tests take longest, so they start first.
PACKAGES ?= ./app/test/e2e ./app/... ./checks/... ./exercises/...
# Narrows bench to the rows whose names match, as in: make bench ROWS=return
ROWS ?= .
RUNS ?= 5
PAGES ?= index backoff
# The property tests' seed. 0 picks a new one each time.
export RAPID_SEED ?= 1
TOOLS ?= $(CURDIR)/dist/tools

MODULES := web/node_modules/.package-lock.json
TAGS := interop,bench,screenshots
RETRYLAB := go run ./app/cmd/retrylab
GOLANGCI := $(TOOLS)/golangci-$(GOLANGCI_VERSION)/bin/golangci-lint
# The last Firefox for Windows 7 and 8, with the geckodriver that drives it.
export OLD_FIREFOX := $(TOOLS)/firefox-115
PYTHON_TOOLS := $(TOOLS)/ruff-$(RUFF_VERSION)-mypy-$(MYPY_VERSION)-recipes
PYTHON_CONFIG := web/python/pyproject.toml
PYTHON_SOURCES := web/python app/learner/notebookfile/tools.py exercises/deliver/driver.py
# Lesson 10 and its recipes. mypy takes them apart, as their driver.py is a second module of that name.
REQUEST_SOURCES := exercises/request/driver.py exercises/request/script.py exercises/pages/real \
	app/learner/script/trials.py app/build/practice/testdata/native.py app/build/practice/testdata/recipe.py
RECIPE_TYPES := types-requests tenacity
INTEROP_FILES = $(shell grep -rlx --include '*_test.go' '//go:build interop' ./app ./checks ./exercises)
INTEROP_TESTS = $(shell grep -ho '^func Test[[:alnum:]_]*' $(INTEROP_FILES) | cut -c6- | paste -sd '|' -)
BROWSER_PACKAGES = $$(GOOS=js GOARCH=wasm go list -deps ./app/cmd/browser | \
	grep -Fx "$$(go list -e $(PACKAGES))" | sed s/^retrylab/./)

.PHONY: run site dist lessons words test interop bench screenshots transcript lint lint-go lint-web lint-python chrome peers

run: $(MODULES)
	$(RETRYLAB) serve -port $(PORT)

site: $(MODULES)
	rm -rf dist/site
	$(RETRYLAB) export dist/site

dist: site
	$(RETRYLAB) dist

# Checks every lesson, or some, as in: make lessons LESSONS="backoff jitter"
lessons: $(MODULES)
	$(RETRYLAB) lessons $(LESSONS)

# Checks the catalogue, and brings each translation's files into line with the English.
words:
	$(RETRYLAB) words

test: $(MODULES) chrome
	go test -p 2 -vet off -count 1 -timeout 30m $(PACKAGES)

interop: $(MODULES) peers
	go test -p 1 -vet off -count 1 -tags interop -run '^($(INTEROP_TESTS))$$' $(sort $(dir $(INTEROP_FILES)))

bench: $(MODULES) chrome
	cd app/test/bench && go test -tags bench -timeout 90m -rows '$(ROWS)' -runs $(RUNS)

# Writes dist/screenshots, as in: make screenshots PAGES="notebook simulator"
screenshots: $(MODULES) chrome
	go test -count 1 -tags screenshots -run TestScreenshots ./app/test/e2e -pages '$(PAGES)'

# Rewrites the golden transcript after a change of wording.
transcript: $(MODULES) chrome
	go test -count 1 -timeout 30m ./app/test/transcript -update

lint: lint-go lint-web lint-python

lint-go: $(GOLANGCI)
	$(GOLANGCI) run --build-tags $(TAGS) $(PACKAGES)
	packages="$(BROWSER_PACKAGES)"; [ -z "$$packages" ] || \
		GOOS=js GOARCH=wasm $(GOLANGCI) run --tests=false $$packages

lint-web: $(MODULES)
	cd web && npx --no biome check . && npx --no -- tsc -p . && npx --no -- tsc -p src/service-worker

lint-python: $(PYTHON_TOOLS)/bin/mypy
	$(PYTHON_TOOLS)/bin/ruff check --config $(PYTHON_CONFIG) $(PYTHON_SOURCES) $(REQUEST_SOURCES)
	$(PYTHON_TOOLS)/bin/ruff format --check --config $(PYTHON_CONFIG) $(PYTHON_SOURCES) $(REQUEST_SOURCES)
	$(PYTHON_TOOLS)/bin/mypy --config-file $(PYTHON_CONFIG) $(PYTHON_SOURCES)
	$(PYTHON_TOOLS)/bin/mypy --config-file $(PYTHON_CONFIG) $(REQUEST_SOURCES)

chrome:
	@.ci/need chrome

# The other programs that interop runs the lab with.
peers: chrome $(OLD_FIREFOX)/bin/geckodriver
	@.ci/need firefox old-firefox webkit jupyter requests

$(MODULES): web/package-lock.json
	cd web && npm ci --ignore-scripts --no-audit --no-fund

$(OLD_FIREFOX)/bin/geckodriver:
	@command -v micromamba >/dev/null || { echo "Firefox 115 comes from conda-forge: install micromamba." >&2; exit 1; }
	micromamba create -q -y -p $(OLD_FIREFOX) -c conda-forge firefox=115 geckodriver=0.34

# Compiling it takes minutes, so conda-forge's build is preferred.
$(GOLANGCI):
	if command -v micromamba >/dev/null; then \
		micromamba create -q -y -p $(dir $(@D)) -c conda-forge --no-deps golangci-lint=$(GOLANGCI_VERSION); \
	else \
		GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_VERSION); \
	fi

$(PYTHON_TOOLS)/bin/mypy:
	if command -v micromamba >/dev/null; then \
		micromamba create -q -y -p $(PYTHON_TOOLS) -c conda-forge ruff=$(RUFF_VERSION) mypy=$(MYPY_VERSION) \
			$(RECIPE_TYPES); \
	else \
		python3 -m venv $(PYTHON_TOOLS) && \
		$(PYTHON_TOOLS)/bin/pip install -q ruff==$(RUFF_VERSION) mypy==$(MYPY_VERSION) $(RECIPE_TYPES); \
	fi
