package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
)

// This file drives Firefox and WebKit, by the W3C's WebDriver protocol.

type object = map[string]any

// A session is a browser with one page, on a host of its own.
type session struct {
	observer
	url  string
	host *host
}

// quietFirefox keeps Firefox from asking its maker's servers for anything.
var quietFirefox = object{
	"services.settings.server": "data:,#remote-settings-dummy/v1", "network.captive-portal-service.enabled": false,
	"network.connectivity-service.enabled": false, "dom.push.connection.enabled": false, "browser.region.network.url": "",
	"browser.newtabpage.enabled": false, "browser.topsites.contile.enabled": false, "media.gmp-manager.updateEnabled": false,
	"extensions.systemAddon.update.enabled": false, "app.normandy.enabled": false, "network.dns.localDomains": "", "network.trr.mode": 5,
}

func startFirefox(t *testing.T, prefs object) *session {
	all := maps.Clone(quietFirefox)
	all["javascript.options.wasm_optimizingjit"] = false // as in startChromium
	maps.Copy(all, prefs)
	return startSession(t, "geckodriver", []string{"MOZ_REMOTE_SETTINGS_DEVTOOLS=1"}, object{
		"moz:firefoxOptions": object{"binary": os.Getenv("FIREFOX"), "args": []string{"-headless"}, "prefs": all},
	})
}

func startWebKit(t *testing.T) *session {
	screen := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp")
	out := bufio.NewReader(must(screen.StdoutPipe()))
	keepRunning(t, screen)
	display := "DISPLAY=:" + strings.TrimSpace(must(out.ReadString('\n')))
	return startSession(
		t, "WebKitWebDriver",
		[]string{display, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING=1", "JSC_useOMGJIT=false"},
		object{},
	)
}

// keepRunning starts a command, and ends it after all that the test starts later.
func keepRunning(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		// A job in the background ignores an interrupt, and so do its children.
		_ = cmd.Process.Signal(syscall.SIGTERM) // It may have ended by itself.
		_ = cmd.Wait()
	})
}

func freePort() string {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func startSession(t *testing.T, driver string, env []string, capabilities object) *session {
	t.Helper()
	port := freePort()
	s := &session{url: "http://127.0.0.1:" + port, host: newHost(t, "/course/")}
	s.observer = observer{t, s.evaluate}
	cmd := exec.Command(driver, "--port="+port)
	if driver == "geckodriver" {
		cmd.Args = append(cmd.Args, "--websocket-port="+freePort())
	}
	cmd.Env = append(append(os.Environ(), "HOME="+t.TempDir()), env...)
	keepRunning(t, cmd)
	for deadline := time.Now().Add(*patience); s.ask("GET", "/status", nil, nil) != nil && time.Now().Before(deadline); {
		time.Sleep(20 * time.Millisecond)
	}
	var started struct{ SessionID string }
	if err := s.ask("POST", "/session", object{"capabilities": object{"alwaysMatch": capabilities}}, &started); err != nil {
		t.Fatal(err)
	}
	s.url += "/session/" + started.SessionID
	t.Cleanup(func() { _ = s.ask("DELETE", "", nil, nil) }) // If the browser has crashed, the test has said so.
	s.post("/window/rect", object{"width": 1280, "height": 900})
	return s
}

func (s *session) ask(method, path string, body object, result any) error {
	var content []byte
	if body != nil {
		content = must(json.Marshal(body))
	}
	response, err := (&http.Client{Timeout: *patience}).Do(must(http.NewRequest(method, s.url+path, bytes.NewReader(content))))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	switch err := json.NewDecoder(response.Body).Decode(&reply); {
	case err != nil || response.StatusCode != http.StatusOK:
		return fmt.Errorf("%s: %s %.300s", path, response.Status, reply.Value)
	case result == nil:
		return nil
	}
	return json.Unmarshal(reply.Value, result)
}

func (s *session) post(path string, body object) {
	s.t.Helper()
	if err := s.ask("POST", path, body, nil); err != nil {
		s.t.Fatal(err)
	}
}

func (s *session) evaluate(expression string) (value string, err error) {
	script := helpers + "return (async () => String(await (" + expression + ")))();"
	return value, s.ask("POST", "/execute/sync", object{"script": script, "args": []any{}}, &value)
}

func (s *session) visit(path string) {
	s.t.Helper()
	s.post("/url", object{"url": s.host.home + path})
	s.waitForApp()
}

// reload is the page's own, because Firefox's driver would bypass the service worker.
func (s *session) reload() {
	s.t.Helper()
	s.eval(`(document.documentElement.className = "", setTimeout(() => location.reload(), 50))`)
	s.waitForApp()
}

func (s *session) goOffline() { s.host.stop() }

func (s *session) act(device string, actions ...object) {
	s.t.Helper()
	s.post("/actions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}})
}

func (s *session) click(name string) {
	s.t.Helper()
	x, y := s.centre(js("named(%s)", name))
	s.act(
		"pointer", object{"type": "pointerMove", "x": int(x), "y": int(y)},
		object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0},
	)
}

const controlKey = "\uE009"

var webDriverKeys = strings.NewReplacer(
	kb.Tab, "\uE004", kb.Enter, "\uE006", kb.End, "\uE010", kb.ArrowLeft, "\uE012", kb.ArrowRight, "\uE014",
)

// press knows only the modifier Ctrl.
func (s *session) press(keys string, modifiers ...kb.Modifier) {
	s.t.Helper()
	var actions []object
	for _, key := range webDriverKeys.Replace(keys) {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	if len(modifiers) > 0 {
		actions = append([]object{{"type": "keyDown", "value": controlKey}}, actions...)
		actions = append(actions, object{"type": "keyUp", "value": controlKey})
	}
	s.act("key", actions...)
}

// fill replaces a field's text through the clipboard, which a copy has filled.
func (s *session) fill(name, text string) {
	s.t.Helper()
	s.click(name)
	s.eval(js(`["beforecopy", "copy"].map((type) => addEventListener(type, (event) => {
		event.clipboardData.setData("text/plain", %s);
		event.preventDefault();
		event.stopPropagation();
	}, { once: true, capture: true }))`, text))
	s.press("acv", kb.ModifierCtrl)
}
