package term

import (
	"encoding/base64"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

const cellWidth, cellHeight = 10, 19

// emulator is a terminal that shows text and images, written from the protocols' descriptions.
// Text and erasure remove a sixel's pixels, and leave kitty's images where they are.
type emulator struct {
	*testing.T
	cells   []cell
	width   int
	pen     pen
	sixels  *image.RGBA
	placed  map[string]*image.RGBA // by kitty's number
	x, y    int
	keys    map[string]string // of a transmission that is under way
	payload string
}

func newEmulator(t *testing.T, columns, rows int) *emulator {
	return &emulator{
		T: t, cells: make([]cell, columns*rows), width: columns,
		sixels: image.NewRGBA(pixelsOf(image.Rect(0, 0, columns, rows))), placed: map[string]*image.RGBA{}, keys: map[string]string{},
	}
}

var (
	anySequence  = regexp.MustCompile(`^(?:\x1b\[\??([\d;]*)([A-Za-z])|\x1b_G([^;\x1b]*);?([^\x1b]*)\x1b\\|\x1bP0;([01])q([^\x1b]*)\x1b\\)`)
	sixelCommand = regexp.MustCompile(`["#!][\d;]+|.`)
)

func numbersOf(text string) (numbers []int) {
	for field := range strings.SplitSeq(text, ";") {
		n, _ := strconv.Atoi(field)
		numbers = append(numbers, n)
	}
	return numbers
}

func pixelsOf(cells image.Rectangle) image.Rectangle {
	return image.Rect(cells.Min.X*cellWidth, cells.Min.Y*cellHeight, cells.Max.X*cellWidth, cells.Max.Y*cellHeight)
}

func (e *emulator) play(out string) {
	for out != "" {
		m := anySequence.FindStringSubmatch(out)
		switch {
		case strings.HasPrefix(out, "\x1b[?2026h\x1b"):
			e.Fatalf("a frame begins with a sequence, which an old kitty can drop: %.30q", out)
		case m == nil:
			r, size := utf8.DecodeRuneInString(out)
			e.print(r)
			m = []string{out[:size]}
		case m[2] != "":
			e.obey(m[2], numbersOf(m[1]))
		case m[3] != "":
			e.kitty(m[3], m[4])
		default:
			e.sixel(m[5] == "1", m[6])
		}
		out = out[len(m[0]):]
	}
}

func (e *emulator) print(r rune) {
	switch r {
	case '\n':
		e.y++
	case '\r':
		e.x = 0
	case '\b':
		e.x--
	default:
		c, row := cell{r, e.pen}, e.cells[e.y*e.width:][:e.width]
		if r == ' ' && !c.showsWhenBlank() {
			c = blank
		}
		vacate(row, e.x)
		if r == '界' {
			vacate(row, e.x+1)
			row[e.x+1] = cell{0, e.pen}
		}
		draw.Draw(e.sixels, pixelsOf(image.Rect(e.x, e.y, e.x+1, e.y+1)), image.Transparent, image.Point{}, draw.Src)
		row[e.x], e.x = c, min(e.x+1, e.width-1)
	}
}

func (e *emulator) obey(final string, n []int) {
	switch final {
	case "h", "l", "n", "c": // modes and queries
	case "H":
		e.y, e.x = n[0]-1, n[1]-1
	case "C":
		e.x += max(n[0], 1)
	case "D":
		e.x -= n[0]
	case "J":
		e.cells = slices.Repeat([]cell{blank}, len(e.cells))
		clear(e.sixels.Pix)
	case "m":
		e.setPen(n)
	default:
		e.Fatalf("CSI %s", final)
	}
}

func (e *emulator) setPen(n []int) {
	for ; len(n) > 0; n = n[1:] {
		switch n[0] {
		case 0:
			e.pen = pen{}
		case 1:
			e.pen.attrs |= tcell.AttrBold
		case 7:
			e.pen.attrs |= tcell.AttrReverse
		case 38:
			e.pen.fg, n = indexedColor|sgrColor(n[2]), n[2:]
		case 48:
			e.pen.bg, n = indexedColor|sgrColor(n[2]), n[2:]
		case 39:
			e.pen.fg = 0
		case 49:
			e.pen.bg = 0
		default:
			e.Fatalf("SGR %d", n[0])
		}
	}
}

func (e *emulator) kitty(keys, payload string) {
	for pair := range strings.SplitSeq(keys, ",") {
		key, value, _ := strings.Cut(pair, "=")
		e.keys[key] = value
	}
	if len(payload) > 4096 || !strings.Contains(keys, "q=2") {
		e.Fatalf("%d bytes with %s", len(payload), keys)
	}
	e.payload += payload
	switch {
	case e.keys["m"] == "1":
		return
	case e.keys["a"] == "d":
		delete(e.placed, e.keys["i"])
	default:
		file, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(e.payload)))
		if err != nil {
			e.Fatal(err)
		}
		span := numbersOf(e.keys["c"] + ";" + e.keys["r"])
		e.placed[e.keys["i"]] = image.NewRGBA(pixelsOf(image.Rect(e.x, e.y, e.x+span[0], e.y+span[1])))
		draw.Draw(e.placed[e.keys["i"]], e.placed[e.keys["i"]].Rect, file, image.Point{}, draw.Src)
	}
	e.keys, e.payload = map[string]string{}, ""
}

func (e *emulator) sixel(isTransparent bool, data string) {
	corner, registers := image.Pt(e.x*cellWidth, e.y*cellHeight), map[int]color.RGBA{}
	x, y, repeat, current := 0, 0, 1, 0
	for _, command := range sixelCommand.FindAllString(data, -1) {
		switch n := numbersOf(command[1:]); command[0] {
		case '"':
			if max(n[2], n[3]) > 1000 {
				e.Fatalf("a sixel of %v", n[2:])
			}
			if !isTransparent {
				draw.Draw(e.sixels, image.Rect(0, 0, n[2], n[3]).Add(corner), image.Black, image.Point{}, draw.Src)
			}
		case '#':
			current = n[0]
			if len(n) == 5 {
				registers[current] = color.RGBA{uint8(n[2] * 255 / 100), uint8(n[3] * 255 / 100), uint8(n[4] * 255 / 100), 255}
			}
		case '!':
			repeat = n[0]
		case '$':
			x = 0
		case '-':
			x, y = 0, y+6
		default:
			for i := range 6 * repeat {
				if (command[0]-63)>>(i%6)&1 == 1 {
					e.sixels.SetRGBA(corner.X+x+i/6, corner.Y+y+i%6, registers[current])
				}
			}
			x, repeat = x+repeat, 1
		}
	}
	e.x, e.y = -99, -99 // terminals differ on where the cursor ends
}

func (e *emulator) at(x, y int) color.RGBA {
	for _, picture := range e.placed {
		if c := picture.RGBAAt(x, y); c.A != 0 {
			return c
		}
	}
	return e.sixels.RGBAAt(x, y)
}
