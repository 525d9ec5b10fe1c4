package term

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

func describe(events []tcell.Event) string {
	var names []string
	for _, event := range events {
		switch event := event.(type) {
		case *tcell.EventKey:
			names = append(names, strings.TrimSuffix(strings.TrimPrefix(event.Name(), "Rune["), "]"))
		case *tcell.EventMouse:
			x, y := event.Position()
			names = append(names, fmt.Sprintf("%d,%d:%d", x, y, event.Buttons()))
		case *EventPaste:
			names = append(names, fmt.Sprintf("%.20q", event.Text))
		}
	}
	return strings.Join(names, " ")
}

func decodeInPieces(input string, size int) *decoder {
	d := newDecoder()
	for piece := range slices.Chunk([]byte(input), max(size, 1)) {
		d.feed(piece)
	}
	d.giveUp()
	return d
}

var inputs = []struct {
	input, want string
	replies     int
}{
	{"+é\r\n\x00\x7f", "+ é Enter Enter Backspace", 0},
	{"a\x1b[0n\x1b[A\x1b[0nb", "a Up b", 2},
	{"\x1b\x1b[0nq\x1b", "Esc q Esc", 1},
	{"\x1bq\x1b+", "Esc q Esc +", 0},
	{"\x1bOk\x1bOm\x1b[Z\x1b[1;2D\x1bOA\x1b[5~\x1bOq", "+ - Backtab Shift+Left Up PgUp 1", 0},
	{"\x1bOl\x1bOS\x1bOR\x1bOQ\x1bOP", "+ - * /", 0},                  // PuTTY's keypad
	{"\x1b[?64;4c\x1bOQ\x1bOR\x1bOS+", "+", 0},                        // xterm's F2 to F4
	{"\x1b[?1;2c\x1bOQ\x1bOR\x1bOS+", "+", 0},                         // those of tmux and VS Code
	{"\x1b[?6c\x1bOk\x1bOQ\x1bOR\x1bOS", "+", 0},                      // Alacritty's
	{"\x1b[[A\x1b[3~", "Delete", 0},                                   // the Linux console
	{"\x1b[3$q\x1b[a\x1b[7^", "Shift+Delete q Shift+Up Ctrl+Home", 0}, // rxvt
	{"\x1b[<0;300;70M\x1b[<0;300;70m\x1b[<34;1;1M\x1b[<64;1;1M\x1b[<66;1;1M", "299,69:1 299,69:0 0,0:2 0,0:256", 0},
	{"\x1b[M q>\x1b[M#\xc8>\x1b[M \x00q+", "80,29:1 167,29:0 +", 0},
	{"\x1bP>|quite 1.2\x1b\\\x1b_Gi=1;EINVAL:q\x1b\\\x1b]11;q\x07\x1b^q\x1b\\\x1bXq\x1b\\\x1b\\+", "+", 0},
	{"\x1b[<0;5;5M\x1b[<32;6;6M\x1b[<0;9;9M", "4,4:1 5,5:1 5,5:0 8,8:1", 0}, // a release was lost
	{"\x1bP\aq\x1b\\+", "+", 0},
	{"\x1b]l✜q\x1b\\+", "+", 0}, // the last byte of ✜ is that of an 8-bit ST
	{"\x1b[?2026;2$y\x1b[>0;95;0c\x1b[8;24;80t\x1b[113u\x1b[27;5;113~\x1b[I\x1b[0 q\x1b(B\x1b#8\x1b[4:3m+", "+", 0},
	{"\x9b0n\x90q\x9c\u009bA\u009d11;q\u009c\x85+", "Up +", 1},
	{"\x1bPq\x1b[0n+\x1b]q\x03", "+ Ctrl+C", 1},
	{"\x1b[1\x11;2D", "Ctrl+Q Shift+Left", 0},
	{"\x1b[" + strings.Repeat("1;", 5000) + "A\x1bP" + strings.Repeat("q", 9000) + "\x1b\\+", "+", 0},
	{"\x1b[65;0;97;1;0;2000000000_+", "+", 0},
	{"\xe9+\xff\x1b[\x03", "+ Ctrl+C", 0},
	{"\x1b[200~q\x03\x1b[0n\x1b[A\r\x1b[201~+", `"q\x03\x1b[A\r" +`, 1},
	{"\x1b[200~" + strings.Repeat("q", 9000) + "\x1b[201~\x1b[200~s", `"qqqqqqqqqqqqqqqqqqqq" "s"`, 0},
}

func TestInputIsDecodedHoweverItIsCut(t *testing.T) {
	for _, c := range inputs {
		for _, size := range []int{1, 3, len(c.input)} {
			if d := decodeInPieces(c.input, size); describe(d.events) != c.want || d.replies != c.replies {
				t.Errorf("%.60q in pieces of %d: got %s and %d replies", c.input, size, describe(d.events), d.replies)
			}
		}
	}
}

func TestTheRestOfASequenceMayComeAfterEscWasGivenUp(t *testing.T) {
	d := decodeInPieces("\x1b", 1)
	d.feed([]byte("[0n[0n"))
	if got := describe(d.events); got != "Esc [ 0 n" || d.replies != 1 {
		t.Errorf("got %s and %d replies", got, d.replies)
	}
}

func TestEscAndThenAKeyIsNoSequence(t *testing.T) {
	for size, want := range map[int]string{1: "Esc Tab Esc N q", 5: "Backtab"} {
		if got := describe(decodeInPieces("\x1b\t\x1bNq", size).events); got != want {
			t.Errorf("in pieces of %d: got %s", size, got)
		}
	}
}

// keep maps any bytes into a range.
func keep(bytes []byte, first, last byte) string {
	kept := make([]byte, len(bytes))
	for i, c := range bytes {
		kept[i] = first + c%(last-first+1)
	}
	return string(kept)
}

// FuzzInput checks that any bytes leave the decoder small and able to go on, and
// that no well-formed sequence made from them gives a character.
func FuzzInput(f *testing.F) {
	for _, c := range inputs {
		f.Add([]byte(c.input[:min(len(c.input), 300)]), byte(len(c.input)))
	}
	f.Fuzz(func(t *testing.T, noise []byte, final byte) {
		d := decodeInPieces(string(noise), 7)
		d.answers.refine(Profile{}, tcell.WindowSize{})
		d.events = nil
		d.feed([]byte("+"))
		if describe(d.events) != "+" || cap(d.token) > 2*maxPasteSize {
			t.Fatalf("after the noise, + gives %s, and %d bytes are held", describe(d.events), cap(d.token))
		}
		text := keep(noise, ' ', '~')
		for _, sequence := range []string{
			"\x1b[1" + keep(noise, '0', '?') + ";" + keep(noise[:len(noise)%3], ' ', '/') + keep([]byte{final}, '@', '~'),
			"\x1b" + string("P]_^X"[final%5]) + text + "\x1b\\",
			"\x1b(" + keep(noise, ' ', '/') + keep([]byte{final}, '0', '~'),
			"\x1b[M" + string(append(slices.Clone(noise), 0, 0, 0)[:3]),
			pasteBegins + text + pasteEnds,
		} {
			characters := slices.DeleteFunc(decodeInPieces(sequence+"+", 5).events, func(event tcell.Event) bool {
				key, isKey := event.(*tcell.EventKey)
				return !isKey || key.Key() != tcell.KeyRune
			})
			if got := describe(characters); got != "+" {
				t.Fatalf("%q and + give %s", sequence, got)
			}
		}
	})
}
