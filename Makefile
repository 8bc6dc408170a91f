# "make run" builds everything and serves the page. docs/architecture.md lists the targets.

ADDR    ?= 127.0.0.1:8000
PREFIX  ?= /usr/local
NPM     ?= $(shell command -v npm)
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)

# No path, time or commit goes into a build, so the same source gives the same bytes.
GO_BUILD  = go build -trimpath -buildvcs=false
COMMAND   = CGO_ENABLED=0 $(GO_BUILD) -ldflags="-s -w -X main.version=$(VERSION)"
WASM      = GOOS=js GOARCH=wasm $(GO_BUILD) -ldflags="-s -w"
# Inlining costs app.wasm over 200 KB gzip, so only the packages that read and slide keep it.
SMALL     = -tags lean -overlay bin/overlay.json -gcflags=all=-l -gcflags=slide2048/engine= -gcflags=slide2048/internal/exercise/judge= -gcflags=slide2048/internal/exercise/input=
# No overlay may touch the module cache, where a downloaded Go lives, so app.wasm is built through a link.
GO_LINK   = $(CURDIR)/bin/.goroot
PACK      = go run ./internal/release/pack
PLATFORMS = linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64

PACKAGES    = node_modules/.package-lock.json
GOLANGCI    = bin/tools/v2.15.0/golangci-lint
ACTIONLINT  = bin/tools/v1.7.12/actionlint
BROWSER_RUN = tools=$$(sh scripts/test-tools.sh) && eval "$$tools" &&
# Without THOROUGH, the two slow packages run only these folders of testdata/programs, and these tests.
SAMPLE      = /^(catalogue|unfinished|remarks)$$
MAIN_FLOWS  = MainFlowOf|FirstDownload
# These benchmarks take a minute or more, and are averages in themselves.
ONE_ROUND   = AClassOf200|ATableOf600|TheFirstCheck|TheCompilersLimits|Slips|FaultsOfDesign|UnseenPrograms

.PHONY: run build web index site install dist test test-dist lint bench images clean need-npm
.DELETE_ON_ERROR:
.NOTPARALLEL:

run: build
	bin/slide2048 serve -addr $(ADDR)

build: web
	$(COMMAND) -o bin/slide2048 ./cmd/slide2048

web: $(if $(NPM),web/clang web/editor/editor.js web/examiner/monitor.o)
	$(if $(wildcard web/clang)$(NPM),,@echo "npm was not found, so the page's editor is a plain box, and its C compiler is left out. Everything else is built." >&2)
	mkdir -p bin && ln -sfn "$$(go env GOROOT)" "$(GO_LINK)"
	$(PACK) overlay "$(GO_LINK)" bin/overlay.json
	GOROOT="$(GO_LINK)" PATH="$(GO_LINK)/bin:$$PATH" $(WASM) $(SMALL) -o bin/app.wasm ./app
	$(PACK) compact bin/app.wasm web/app.wasm
	cat "$$(go env GOROOT)/lib/wasm/wasm_exec.js" > web/wasm_exec.js
	if [ -d web/clang ]; then \
		cp web/wasm_exec.js web/examiner/ && cp node_modules/nanotar/dist/index.mjs web/examiner/nanotar.js && \
		$(WASM) -o bin/examiner.wasm ./cmd/examiner && $(PACK) gzip bin/examiner.wasm web/examiner/examiner.wasm.gz; \
	fi
	sh scripts/notices.sh > web/notices.txt

web/clang: $(PACKAGES) $(addprefix internal/release/pack/,clang.go memory.go wasm.go)
	rm -rf web/clang web/cpp bin/clang
	$(PACK) clang bin/clang
	mv bin/clang/cpp bin/clang/clang web/

web/examiner/monitor.o: $(PACKAGES) internal/examine/monitor/runtime/*
	mkdir -p $(@D)
	node internal/examine/monitor/runtime/compile.js $@

web/editor/editor.js: $(PACKAGES) web/codemirror/editor.js
	node_modules/.bin/esbuild web/codemirror/editor.js --bundle --minify --format=esm --target=es2022 --log-level=warning --outfile=$@

$(PACKAGES): package.json package-lock.json
	$(NPM) ci --include=dev --ignore-scripts --no-audit --no-fund
	touch $@

index:
	go run ./app > web/index.html

site: build
	rm -rf dist/site
	bin/slide2048 site dist/site

install: build
	mkdir -p "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/share/doc/slide2048"
	install -m 755 bin/slide2048 "$(DESTDIR)$(PREFIX)/bin/"
	cp -R README.md docs web/notices.txt "$(DESTDIR)$(PREFIX)/share/doc/slide2048/"

dist: site
	rm -rf dist/slide2048-*
	$(PACK) zip dist/site dist/slide2048-$(VERSION)-site.zip
	set -e; for platform in $(PLATFORMS); do \
		name=slide2048-$(VERSION)-$$platform; \
		mkdir dist/$$name; \
		GOOS=$${platform%-*} GOARCH=$${platform#*-} $(COMMAND) -o dist/$$name/ ./cmd/slide2048; \
		cp -R README.md docs web/notices.txt dist/$$name/; \
		case $$platform in \
			windows-*) $(PACK) zip dist/$$name dist/$$name.zip;; \
			*) tar -C dist -czf dist/$$name.tar.gz $$name;; \
		esac; \
		rm -r dist/$$name; \
	done

test: need-npm build
ifdef THOROUGH
	$(BROWSER_RUN) go test -count=1 -timeout 40m ./... && echo "The page passed in $$ENGINES.$$LEFT_OUT"
else
	$(BROWSER_RUN) go test -count=1 $$(go list ./... | grep -v -e /corpus -e /e2e)
	$(BROWSER_RUN) go test -count=1 -run '$(SAMPLE)' -skip Slips ./internal/examine/corpus
	$(BROWSER_RUN) go test -count=1 -run '$(MAIN_FLOWS)' ./e2e && echo "The main flows passed in $$ENGINES.$$LEFT_OUT"
endif

# The five cross-builds take minutes, so they are no part of "test".
test-dist: need-npm build
	$(BROWSER_RUN) go test -count=1 -timeout 40m -tags dist -run Dist ./e2e

bench: need-npm build
	$(BROWSER_RUN) go test -p 1 -run '^$$' -bench . -skip '$(ONE_ROUND)' -benchtime 5x -timeout 40m ./cmd/... ./e2e
	$(BROWSER_RUN) go test -p 1 -run '^$$' -bench '$(ONE_ROUND)' -benchtime 1x -timeout 90m ./e2e ./internal/examine/corpus

# The README's screenshot, and the icons drawn from web/icons/icon.svg.
images: need-npm build
	$(BROWSER_RUN) go test -count=1 -tags images -run Images ./e2e

lint: need-npm $(PACKAGES) $(GOLANGCI) $(ACTIONLINT)
	$(GOLANGCI) run --build-tags images,dist ./...
	GOOS=js GOARCH=wasm $(GOLANGCI) run --tests=false ./app/... ./cmd/examiner/... ./engine/... ./internal/release/standin/...
	GOOS=windows go vet ./cmd/... ./internal/...
	$(ACTIONLINT) .github/workflows/*.yml
	$(NPM) run --silent lint

$(GOLANGCI):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(notdir $(@D))

$(ACTIONLINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/rhysd/actionlint/cmd/actionlint@$(notdir $(@D))

need-npm:
	$(if $(NPM),,$(error This target needs npm; install Node.js 20.19 or later))

clean:
	rm -rf bin dist node_modules web/app.wasm web/wasm_exec.js web/notices.txt web/clang web/cpp web/editor web/examiner
