package ui

import (
	"bytes"
	"encoding/base64"
	"io"
	"regexp"
	"strings"
	"testing"

	"example.com/carom/sim/scene"
)

// clipboard is what the next frame would put there.
func (w *window) clipboard(t *testing.T) []byte {
	t.Helper()
	sent := regexp.MustCompile("\x1b]52;c;([^\a]*)\a").FindSubmatch(w.screen.AppendFrame(nil))
	if sent == nil {
		return nil
	}
	text, err := base64.StdEncoding.DecodeString(string(sent[1]))
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestAVisitorTakesASceneAndAGraphHomeOnTheClipboard(t *testing.T) {
	w := start(t, randomBalls(5), 80, 24)
	w.typeKeys("s")
	w.wantShown(t, "keeps no")
	w.typeKeys("\x1b")
	if text := w.clipboard(t); text != nil {
		t.Errorf("Esc sends %s", text)
	}
	w.typeKeys("+s\r")
	w.wantShown(t, `Sent \d kB to your clipboard; a terminal may refuse it`)
	if file, err := scene.ReadFile(bytes.NewReader(w.clipboard(t)), scene.Options{}); err != nil || len(file.State.Balls) != 6 {
		t.Errorf("it sends %d balls, with the error %v", len(file.State.Balls), err)
	}
	if w.clipboard(t) != nil {
		t.Error("it is sent twice")
	}
	w.play(3)
	w.typeKeys("X\r")
	if text := string(w.clipboard(t)); !strings.HasPrefix(text, "curve,time,total_energy\nTotal energy,0,") {
		t.Errorf("the graph is %q", text)
	}
}

func TestWhatIsTooLargeForAClipboardIsThinnedOrRefused(t *testing.T) {
	w := start(t, randomBalls(4000), 80, 24)
	w.typeKeys("s\r")
	w.wantShown(t, `Not sent: \d+ kB is too large for a clipboard, which takes 440 kB`)
	if w.clipboard(t) != nil {
		t.Error("it was sent")
	}
	size := 1_000_000
	notice := w.files.copy(document{halve: func() { size /= 2 }, encode: func(to io.Writer) error {
		_, err := to.Write(make([]byte, size))
		return err
	}})
	if sent := len(w.clipboard(t)); sent != 250_000 || !strings.Contains(notice, "1 point in 4") {
		t.Errorf("it sends %d bytes, and says %q", sent, notice)
	}
}
