package ui

import (
	"strings"
	"testing"

	"example.com/carom/sim/scene"
)

func TestNothingIsCutOffAt80By24(t *testing.T) {
	for _, entry := range scene.Builtins() {
		w := start(t, builtin(t, entry.Name), 80, 24)
		for _, keys := range []string{"1", "2", "3", "e", "4", "n", "5", "c", "1", ".", "?", " ", " ", " ", "qo"} {
			w.typeKeys(keys)
			if text := w.text(); strings.Contains(text, "…") {
				t.Errorf("%s, after %q:\n%s", entry.Name, keys, text)
			}
			if _, below := w.panel.form().Hidden(); below > 0 {
				t.Errorf("%s, after %q: %d rows of the panel are out of view", entry.Name, keys, below)
			}
		}
	}
}

func TestAFilesTextStaysText(t *testing.T) {
	spec := builtin(t, "paddle")
	spec.Scene.Title, spec.Scene.Description = "[red]a[:::b]\x1b[2J\u009b界", "[\"x\"]\x1b]0;b\a"
	w := start(t, spec, 100, 30)
	if text := w.text(); !strings.Contains(text, "[red]a[:::b]\ufffd[2J\ufffd界") || !strings.Contains(text, "[\"x\"]\ufffd]0;b\ufffd") {
		t.Errorf("the screen is\n%s", text)
	}
	if frame := string(w.screen.AppendFrame(nil)); strings.ContainsAny(frame, "\u009b\a") || strings.Contains(frame, "\x1b]") {
		t.Errorf("the frame is %q", frame)
	}
}

func TestEveryKeyHasOneActionAndNeedsNoAltGr(t *testing.T) {
	for _, row := range allActions() {
		for _, key := range row.keys {
			if a, _ := actionFor(key); a != row || strings.ContainsAny(key, "[]{}\\|@~#^`<>$") {
				t.Errorf("the key %q is taken twice, or needs AltGr on a common layout", key)
			}
		}
	}
}
