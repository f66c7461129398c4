ANTLR ?= antlr4
GRAMMARS := $(wildcard grammar/*/*.g4)

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
BUILD := CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)'
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
DIST ?= dist

.PHONY: build test bench performance generate dist

build:
	$(BUILD) -o bin/vtrans ./cmd/vtrans

test:
	go test ./...

# Runs the benchmarks whose names match BENCH. See docs/performance.md.
BENCH ?= .
bench: build
	VTRANS=$(CURDIR)/bin/vtrans go test ./bench -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 0

# Rewrites the table in docs/performance.md. Peers that are on PATH are timed too.
performance:
	PERFORMANCE_PAGE=$(CURDIR)/docs/performance.md $(MAKE) bench BENCH=Table

# Needs ANTLR 4.13.2. Each grammar/LANG holds one .g4 file and its parser.
generate:
	@set -e; for g in $(GRAMMARS); do \
		dir=$$(dirname $$g); \
		(cd $$dir && $(ANTLR) -Dlanguage=Go -no-listener -Werror -package $$(basename $$dir) $$(basename $$g) \
			&& rm -f *.interp *.tokens); \
	done

# One archive per platform, with the examples and the manual.
dist:
	@set -e; for platform in $(PLATFORMS); do \
		os=$${platform%/*}; arch=$${platform#*/}; name=vtrans-$(VERSION)-$$os-$$arch; \
		rm -rf $(DIST)/$$name; mkdir -p $(DIST)/$$name; \
		GOOS=$$os GOARCH=$$arch $(BUILD) -o $(DIST)/$$name/ ./cmd/vtrans; \
		cp -R README.md CHANGELOG.md docs examples $(DIST)/$$name; \
		tar -czf $(DIST)/$$name.tar.gz -C $(DIST) $$name; \
		rm -rf $(DIST)/$$name; echo $(DIST)/$$name.tar.gz; \
	done
