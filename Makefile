# The everyday commands. CMake and the scripts under scripts/ do the work.
.PHONY: build play test test-full lint format package bench portability load faults fuzz races clean help
.NOTPARALLEL:

build: ## Install what is missing and build the program, build/redoubt
	@scripts/system-packages.sh build
	@scripts/build.sh release

play: build ## Build, start the server and open the page; SHARE=1 serves the local network
	@build/redoubt serve --open $(if $(filter-out 0,$(SHARE)),--host 0.0.0.0)

test: ## Run the tests; SUITES="c python web" picks among them
	@scripts/test.sh $(SUITES)

test-full: ## Run the tests in their long form
	@REDOUBT_FULL=1 scripts/test.sh $(SUITES)

lint: ## Run the linters and type checkers; FILES="src/bot web" picks files or folders
	@scripts/lint.sh $(FILES)

format: ## Format the code in place; takes FILES too
	@scripts/lint.sh --format $(FILES)

package: build ## Make a .deb and a source archive, in build/packages
	@scripts/system-packages.sh package
	@scripts/package.sh

bench: build ## Measure plies a second and the costs of search; GAMES="stratego generals" picks the games
	@scripts/system-packages.sh bench
	@python3 scripts/bench.py $(GAMES)

portability: build ## Run the program on an emulated old x86-64 processor, and on Arm
	@scripts/portability.sh

load: build ## Play 2,000 games at once on a server for ten minutes; ARGS=--help lists the options
	@scripts/system-packages.sh test
	@scripts/python-packages.sh test
	@.venv/bin/python scripts/server/load.py $(ARGS)

faults: build ## Kill a server 100 times during play, then fill its disk
	@scripts/system-packages.sh test
	@scripts/python-packages.sh test
	@.venv/bin/python scripts/server/crashes.py
	@.venv/bin/python scripts/server/full_disk.py

fuzz: ## Fuzz each parser for FUZZ_SECONDS=20 of processor time; TARGETS="record map" picks among them
	@scripts/fuzz.sh $(TARGETS)

races: ## Run the arena, training and the server under the thread sanitizer
	@scripts/races.sh

clean: ## Remove what was built, and keep what was downloaded
	rm -rf build build-arm build-asan build-fuzz build-lint build-tsan build-wheel web/dist

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-11s %s\n", $$1, $$2 }' Makefile
