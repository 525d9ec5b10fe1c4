package term

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"
	"unicode/utf16"

	"github.com/gdamore/tcell/v2"
)

var shellModes = consoleModes{input: 0x1f7, output: 0x3}

// fakeConsole answers no question, and takes a few characters a write. It keeps
// even a mode that it refuses, which is the worst that a console can do.
type fakeConsole struct {
	current, refused consoleModes
	size             tcell.WindowSize
	records          chan []inputRecord
	cancelled        chan struct{}
	shown            []uint16
}

func newFakeConsole(refused consoleModes) (*fakeConsole, *console) {
	f := &fakeConsole{current: shellModes, refused: refused, records: make(chan []inputRecord, 8)}
	return f, &console{consoleDevice: f}
}

func setFakeMode(current *uint32, mode, refused uint32) error {
	*current = mode
	if mode&refused != 0 {
		return errors.New("the parameter is incorrect")
	}
	return nil
}

func (f *fakeConsole) setInputMode(mode uint32) error {
	return setFakeMode(&f.current.input, mode, f.refused.input)
}

func (f *fakeConsole) setOutputMode(mode uint32) error {
	return setFakeMode(&f.current.output, mode, f.refused.output)
}

func (f *fakeConsole) modes() (consoleModes, error)          { return f.current, nil }
func (f *fakeConsole) WindowSize() (tcell.WindowSize, error) { return f.size, nil }
func (f *fakeConsole) Close() error                          { return nil }

func (f *fakeConsole) readRecords(into []inputRecord) (int, error) {
	select {
	case <-f.cancelled:
		return 0, io.EOF
	case records := <-f.records:
		return copy(into, records), nil
	}
}

func (f *fakeConsole) cancelReads() error {
	close(f.cancelled)
	return nil
}

func (f *fakeConsole) allowReads() error {
	f.cancelled = make(chan struct{})
	return nil
}

func (f *fakeConsole) writeUTF16(text []uint16) (int, error) {
	n := min(len(text), 5)
	f.shown = append(f.shown, text[:n]...)
	return n, nil
}

func keysInASecond(t *testing.T, terminal *Terminal) string {
	t.Helper()
	var all []tcell.Event
	for end := time.Now().Add(time.Second); time.Now().Before(end); {
		events, err := terminal.Wait(t.Context(), nil, time.Until(end))
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, events...)
	}
	return describe(all)
}

func TestAConsoleIsPlayedInAndLeftAsFound(t *testing.T) {
	for _, c := range []struct{ refused, want consoleModes }{
		{consoleModes{}, consoleModes{input: 0x288, output: 0xd}},
		{consoleModes{input: vtInput}, consoleModes{input: 0x88, output: 0xd}},
	} {
		synctest.Test(t, func(t *testing.T) {
			device, tty := newFakeConsole(c.refused)
			terminal, err := Open(tty, Profile{Unicode: true})
			if err != nil || device.current != c.want {
				t.Fatalf("modes %x, want %x: %v", device.current, c.want, err)
			}
			const mouseRecord = 0x2
			device.size = tcell.WindowSize{Width: 100, Height: 30}
			device.records <- []inputRecord{{kind: resizeRecord}, {kind: mouseRecord, down: 1, character: 'x'}}
			device.records <- slices.Concat(stroke(0xbb, '+', shiftHeld), stroke(virtualLeft, 0, enhancedKey))
			if got := keysInASecond(t, terminal); got != "+ Left" {
				t.Errorf("got the keys %s", got)
			}
			if width, height := terminal.Size(); width != 100 || height != 30 {
				t.Errorf("the screen is %dx%d", width, height)
			}

			if err := terminal.Suspend(t.Context(), func() {}); err != nil {
				t.Fatal(err)
			}
			device.records <- stroke('Q', 'q', 0)
			if got := keysInASecond(t, terminal); got != "q" {
				t.Errorf("after a suspension, got the keys %s", got)
			}

			terminal.Close(context.Background())
			if device.current != shellModes {
				t.Errorf("left in modes %x", device.current)
			}
			if shown := string(utf16.Decode(device.shown)); !strings.Contains(shown, askWidth) || !strings.HasSuffix(shown, leave+query) {
				t.Errorf("the console got %q", shown)
			}
		})
	}
}

func TestAConsoleWithoutVTOutputIsRefusedAndRestored(t *testing.T) {
	device, tty := newFakeConsole(consoleModes{input: vtInput, output: vtOutput})
	if _, err := Open(tty, Profile{}); !errors.Is(err, errOldConsole) || device.current != shellModes || len(device.shown) > 0 {
		t.Errorf("got %v, in modes %x, after %d characters", err, device.current, len(device.shown))
	}
}

func TestAConsoleKeepsWhatAReadHasNoRoomFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		device, tty := newFakeConsole(consoleModes{})
		device.records <- slices.Concat(stroke(0, 'é', 0), stroke(virtualUp, 0, enhancedKey))
		const want = "é\x1b[A"
		got := make([]byte, len(want))
		if _, err := io.ReadFull(iotest.OneByteReader(tty), got); err != nil || string(got) != want {
			t.Errorf("got %q: %v", got, err)
		}
	})
}
