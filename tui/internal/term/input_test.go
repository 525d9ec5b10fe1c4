package term

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestInputIsDecodedHoweverItIsCut(t *testing.T) {
	for _, c := range []struct {
		input, want string
		replies     int
	}{
		{"+é\r", "Rune[+] Rune[é] Enter", 0},
		{"a\x1b[0n\x1b[A\x1b[0nb", "Rune[a] Up Rune[b]", 2},
		{"\x1b\x1b[0nq\x1b", "Esc Rune[q] Esc", 1},
		{"\x1bq\x1b]+", "Esc Rune[q] Esc Rune[]] Rune[+]", 0},
		{"\x1bOk\x1bOm\x1b[Z\x1b[1;2D", "Rune[+] Rune[-] Backtab Shift+Left", 0},
		{"\x1b[<0;300;70M\x1b[<0;300;70m", "299,69:1 299,69:0", 0},
		{"\x1b[" + strings.Repeat("1;", 5000) + "A+", "Rune[+]", 0},
		{"\x1b[65;0;97;1;0;2000000000_+", "Rune[+]", 0},
		{"\xe9+\xff\x1b[\x03", "Rune[+] Ctrl+C", 0},
	} {
		for _, size := range []int{1, 3, len(c.input)} {
			d := newDecoder()
			for rest := c.input; rest != ""; rest = rest[min(size, len(rest)):] {
				d.feed([]byte(rest[:min(size, len(rest))]))
			}
			d.giveUp()
			var got []string
			for _, event := range d.events {
				switch event := event.(type) {
				case *tcell.EventKey:
					got = append(got, event.Name())
				case *tcell.EventMouse:
					x, y := event.Position()
					got = append(got, fmt.Sprintf("%d,%d:%d", x, y, event.Buttons()))
				}
			}
			if strings.Join(got, " ") != c.want || d.replies != c.replies || cap(d.partial) > 2*longestSequence {
				t.Errorf("%.40q in pieces of %d: got %v and %d replies", c.input, size, got, d.replies)
			}
		}
	}
}
