package term

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

const query, reply = "\x1b[5n", "\x1b[0n" // device status: "are you there?" and "yes"

// EventPaste is pasted text. It may hold anything, so it must not be taken for keys.
type EventPaste struct {
	tcell.EventTime
	Text string
}

// decoder turns the tokenizer's tokens into keys, clicks and answers. It drops what it does not know.
type decoder struct {
	tokenizer
	events  []tcell.Event
	replies int
	answers answers
	held    *tcell.EventMouse // the latest report, if a button was down

	// hasVT100Keypad is set by that keypad's comma, which is PuTTY's +, and which no other PC terminal
	// sends. Its /, * and - are the bytes of everyone else's F2 to F4, so they count only from then on.
	hasVT100Keypad bool
}

func newDecoder() *decoder {
	d := &decoder{}
	d.onToken, d.onPaste = d.decode, d.paste
	return d
}

func (d *decoder) paste(text []byte) {
	event := &EventPaste{Text: strings.ToValidUTF8(string(text), "")}
	event.SetEventNow()
	d.events = append(d.events, event)
}

func (d *decoder) key(key tcell.Key, modifiers tcell.ModMask) {
	d.events = append(d.events, tcell.NewEventKey(key, 0, modifiers))
}

func (d *decoder) character(r rune) {
	switch {
	case r == 0: // padding, or a modifier alone
	case r == '\n':
		d.key(tcell.KeyEnter, tcell.ModNone)
	case r < ' ' && !strings.ContainsRune("\b\t\r\x1b", r):
		d.key(tcell.KeyCtrlSpace+tcell.Key(r), tcell.ModCtrl)
	default:
		d.events = append(d.events, tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone))
	}
}

func (d *decoder) decode(bytes []byte) {
	switch token := string(bytes); {
	case token[0] != escape || len(token) == 1:
		r, _ := utf8.DecodeRuneInString(token)
		d.character(r)
	case token == reply:
		d.replies++
	case token == "\x1b\t":
		d.key(tcell.KeyBacktab, tcell.ModNone)
	case strings.HasPrefix(token, "\x1b[M"):
		d.oldMouse(int(token[3])-' ', int(token[4])-' ', int(token[5])-' ')
	case token[1] == '[':
		d.control(parseControl(token[2:]))
	case token[1] == 'O':
		d.shifted(token[len(token)-1])
	default:
		d.answers.recordString(token[1:])
	}
}

// control is a control sequence, after its CSI.
type control struct {
	form    string // its private marker, intermediates and final byte, as in "?c"
	numbers []int  // 0 where one is left out
}

func parseControl(text string) (c control) {
	start := len(text) - len(strings.TrimLeft(text, "<=>?"))
	end := len(text) - len(strings.TrimLeft(text[start:], "0123456789;"))
	c.form = text[:start] + text[end:]
	if start < end {
		for digits := range strings.SplitSeq(text[start:end], ";") {
			n, _ := strconv.ParseInt(digits, 10, 32) // one that is too large becomes the largest
			c.numbers = append(c.numbers, int(n))
		}
	}
	return c
}

var (
	letteredKeys = map[string]tcell.Key{
		"A": tcell.KeyUp, "B": tcell.KeyDown, "C": tcell.KeyRight, "D": tcell.KeyLeft, "H": tcell.KeyHome, "F": tcell.KeyEnd, "Z": tcell.KeyBacktab,
	}
	numberedKeys = map[int]tcell.Key{
		1: tcell.KeyHome, 3: tcell.KeyDelete, 4: tcell.KeyEnd, 5: tcell.KeyPgUp, 6: tcell.KeyPgDn, 7: tcell.KeyHome, 8: tcell.KeyEnd,
	}
	rxvtModifiers = map[string]tcell.ModMask{"$": tcell.ModShift, "^": tcell.ModCtrl, "@": tcell.ModShift | tcell.ModCtrl}
)

func (d *decoder) control(c control) {
	n, modifiers := c.numbers, rxvtModifiers[c.form]
	if len(n) == 2 && n[1] > 1 && (n[1]-1)&1 != 0 {
		modifiers = tcell.ModShift
	}
	switch {
	case (c.form == "<M" || c.form == "<m") && len(n) == 3:
		d.mouse(n[0], n[1], n[2], c.form == "<m")
	case letteredKeys[c.form] != 0 && (len(n) == 0 || len(n) <= 2 && n[0] <= 1):
		d.key(letteredKeys[c.form], modifiers)
	case c.form >= "a" && c.form <= "d" && len(c.form) == 1 && len(n) == 0: // rxvt's arrows with Shift
		d.key(letteredKeys[strings.ToUpper(c.form)], tcell.ModShift)
	case (c.form == "~" || rxvtModifiers[c.form] != 0) && len(n) > 0 && len(n) <= 2 && numberedKeys[n[0]] != 0:
		d.key(numberedKeys[n[0]], modifiers)
	default:
		d.answers.recordControl(c)
	}
}

// shifted reads the arrows and the keypad of a terminal that is in application mode.
func (d *decoder) shifted(final byte) {
	const finals, keypad = "jklmnopqrstuvwxyMX", "*++-./0123456789\r="
	d.hasVT100Keypad = d.hasVT100Keypad || final == 'l'
	if key := letteredKeys[string(final)]; key != 0 {
		d.key(key, tcell.ModNone)
	} else if i := strings.IndexByte(finals, final); i >= 0 {
		d.character(rune(keypad[i]))
	} else if i := strings.IndexByte("QRS", final); i >= 0 && d.hasVT100Keypad {
		d.character(rune("/*-"[i]))
	}
}

func (d *decoder) oldMouse(code, column, row int) {
	if code >= 0 && column > 0 && row > 0 { // it has no way to say a column or a row past 223
		d.mouse(code, column, row, false)
	}
}

// mouseButtons is by a report's code, less its modifiers and its bit for motion.
var mouseButtons = map[int]tcell.ButtonMask{
	0: tcell.Button1, 1: tcell.Button3, 2: tcell.Button2, 3: tcell.ButtonNone, 64: tcell.WheelUp, 65: tcell.WheelDown,
}

func (d *decoder) mouse(code, column, row int, isRelease bool) {
	buttons, isKnown := mouseButtons[code&^0b111100]
	if isRelease {
		buttons = tcell.ButtonNone
	}
	const motion = 32
	isWheel := buttons == tcell.WheelUp || buttons == tcell.WheelDown
	if !isKnown {
		return
	}
	if d.held != nil && code&motion == 0 && buttons != tcell.ButtonNone && !isWheel { // its release was lost
		x, y := d.held.Position()
		d.events = append(d.events, tcell.NewEventMouse(x, y, tcell.ButtonNone, tcell.ModNone))
	}
	event := tcell.NewEventMouse(max(column-1, 0), max(row-1, 0), buttons, tcell.ModNone)
	d.events = append(d.events, event)
	if buttons == tcell.ButtonNone {
		d.held = nil
	} else if !isWheel {
		d.held = event
	}
}
