ANTLR ?= antlr4
GRAMMARS := $(wildcard grammar/*/*.g4)

.PHONY: build test generate

build:
	CGO_ENABLED=0 go build -o bin/vtrans ./cmd/vtrans

test:
	go test ./...

# Needs ANTLR 4.13.2. Each grammar/LANG holds one .g4 file and its parser.
generate:
	@set -e; for g in $(GRAMMARS); do \
		dir=$$(dirname $$g); \
		(cd $$dir && $(ANTLR) -Dlanguage=Go -no-listener -Werror -package $$(basename $$dir) $$(basename $$g) \
			&& rm -f *.interp *.tokens); \
	done
