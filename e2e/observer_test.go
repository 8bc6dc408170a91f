package e2e

import (
	_ "embed"
	"encoding/json"
	"flag"
	"fmt"
	"strings"
	"testing"
	"time"
)

//go:embed helpers.js
var helpers string

// patience bounds every wait. No test depends on how fast anything is.
var patience = flag.Duration("patience", 90*time.Second, "how long to wait for the page")

// An observer looks at a page, in any engine.
type observer struct {
	t   testing.TB
	try func(expression string) (string, error)
}

func (o observer) waitForApp() {
	o.t.Helper()
	o.expect(`document.documentElement.classList.contains("ready")`, "true")
	// A test should not click the plain box just as the editor replaces it.
	o.expect(
		`!document.getElementById("release").textContent.includes('"editor"') || `+
			`window.keepsPlainBox || !document.getElementById("source")`,
		"true",
	)
}

// js formats an expression. Its arguments become JavaScript literals.
func js(format string, args ...any) string {
	for i, arg := range args {
		args[i] = string(must(json.Marshal(arg)))
	}
	return fmt.Sprintf(format, args...)
}

// eval returns the value of an expression as a string.
func (o observer) eval(expression string) string {
	o.t.Helper()
	value, err := o.try(expression)
	if err != nil {
		o.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (o observer) wait(expression, want string, matches func(got, want string) bool) {
	o.t.Helper()
	// Each look takes time from the page, so they grow rarer.
	for start := time.Now(); ; time.Sleep(10*time.Millisecond + min(time.Since(start)/10, 100*time.Millisecond)) {
		got, err := o.try(expression)
		if err == nil && matches(got, want) {
			return
		}
		if time.Since(start) > *patience {
			alerts, _ := o.try("alerts()")
			o.t.Fatalf("%s\n got %.3000q (error: %v)\nwant %.3000q\nalerts: %s", expression, got, err, want, alerts)
		}
	}
}

// expect waits until the expression has the value.
func (o observer) expect(expression, want string) {
	o.t.Helper()
	o.wait(expression, want, func(got, want string) bool { return got == want })
}

// expectIn waits until the expression's value contains each part.
func (o observer) expectIn(expression string, parts ...string) {
	o.t.Helper()
	for _, part := range parts {
		o.wait(expression, part, strings.Contains)
	}
}

// Expressions that many tests use.
const (
	answer   = `named("Answer").textContent`
	verdict  = `named("Verdict").textContent`
	pageText = `document.body.innerText`
	grid     = `tiles("input.cell")`
	alerts   = `alerts()`
	notices  = `document.querySelector(".notices").innerText`
	copied   = `navigator.clipboard.readText()`
)

func value(name string) string { return js("named(%s).value", name) }

// centre goes to an element's view and scrolls to it, and returns where it is once it stands still.
func (o observer) centre(element string) (x, y float64) {
	o.t.Helper()
	o.expect(element+`.ariaDisabled === "true"`, "false")
	position := o.eval(`(async () => {
		await new Promise((done) => setTimeout(done, 25));
		let e = ` + element + `;
		e = e.getRootNode().host ?? e;
		const view = e.closest("[data-view][hidden]");
		if (view) location.hash = document.querySelector("nav [data-to=" + view.dataset.view + "]").hash;
		while (view?.hidden) await new Promise((done) => setTimeout(done, 25));
		e.closest("details")?.setAttribute("open", "");
		e.scrollIntoView({ block: "nearest" });
		if (e.getBoundingClientRect().bottom > innerHeight - 130) e.scrollIntoView({ block: "center" });
		const { x, y, width, height } = e.getBoundingClientRect();
		return [x + width / 2, y + height / 2].join(" ");
	})()`)
	must(fmt.Sscan(position, &x, &y))
	return x, y
}

// settle waits for every animation to end.
func (o observer) settle() {
	o.t.Helper()
	o.expect("document.getAnimations().some((a) => a.playState === 'running')", "false")
}
