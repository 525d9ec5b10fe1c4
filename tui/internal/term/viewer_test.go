package term

import (
	"encoding/base64"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

const cellWidth, cellHeight = 10, 19

// viewer is a terminal that shows images alone, written from the protocols' descriptions.
// Text and erasure remove a sixel's pixels, and leave kitty's images where they are.
type viewer struct {
	*testing.T
	sixels  *image.RGBA
	placed  map[string]*image.RGBA // by kitty's number
	x, y    int
	keys    map[string]string // of a transmission that is under way
	payload string
}

func newViewer(t *testing.T, columns, rows int) *viewer {
	return &viewer{T: t, sixels: image.NewRGBA(pixelsOf(image.Rect(0, 0, columns, rows))), placed: map[string]*image.RGBA{}, keys: map[string]string{}}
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

func (v *viewer) play(out string) {
	for out != "" {
		m := anySequence.FindStringSubmatch(out)
		switch {
		case m == nil:
			v.print(out[0])
			m = []string{out[:1]}
		case m[2] != "":
			v.obey(m[2], numbersOf(m[1]))
		case m[3] != "":
			v.kitty(m[3], m[4])
		default:
			v.sixel(m[5] == "1", m[6])
		}
		out = out[len(m[0]):]
	}
}

func (v *viewer) print(character byte) {
	switch character {
	case '\n':
		v.y++
	case '\b':
		v.x--
	default:
		draw.Draw(v.sixels, pixelsOf(image.Rect(v.x, v.y, v.x+1, v.y+1)), image.Transparent, image.Point{}, draw.Src)
		v.x++
	}
}

func (v *viewer) obey(final string, n []int) {
	switch final {
	case "H":
		v.y, v.x = n[0]-1, n[1]-1
	case "C":
		v.x += max(n[0], 1)
	case "D":
		v.x -= n[0]
	case "J":
		clear(v.sixels.Pix)
	}
}

func (v *viewer) kitty(keys, payload string) {
	for pair := range strings.SplitSeq(keys, ",") {
		key, value, _ := strings.Cut(pair, "=")
		v.keys[key] = value
	}
	if len(payload) > 4096 || !strings.Contains(keys, "q=2") {
		v.Fatalf("%d bytes with %s", len(payload), keys)
	}
	v.payload += payload
	switch {
	case v.keys["m"] == "1":
		return
	case v.keys["a"] == "d":
		delete(v.placed, v.keys["i"])
	default:
		file, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(v.payload)))
		if err != nil {
			v.Fatal(err)
		}
		span := numbersOf(v.keys["c"] + ";" + v.keys["r"])
		v.placed[v.keys["i"]] = image.NewRGBA(pixelsOf(image.Rect(v.x, v.y, v.x+span[0], v.y+span[1])))
		draw.Draw(v.placed[v.keys["i"]], v.placed[v.keys["i"]].Rect, file, image.Point{}, draw.Src)
	}
	v.keys, v.payload = map[string]string{}, ""
}

func (v *viewer) sixel(isTransparent bool, data string) {
	corner, registers := image.Pt(v.x*cellWidth, v.y*cellHeight), map[int]color.RGBA{}
	x, y, repeat, current := 0, 0, 1, 0
	for _, command := range sixelCommand.FindAllString(data, -1) {
		switch n := numbersOf(command[1:]); command[0] {
		case '"':
			if max(n[2], n[3]) > 1000 {
				v.Fatalf("a sixel of %v", n[2:])
			}
			if !isTransparent {
				draw.Draw(v.sixels, image.Rect(0, 0, n[2], n[3]).Add(corner), image.Black, image.Point{}, draw.Src)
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
					v.sixels.SetRGBA(corner.X+x+i/6, corner.Y+y+i%6, registers[current])
				}
			}
			x, repeat = x+repeat, 1
		}
	}
	v.x, v.y = -99, -99 // terminals differ on where the cursor ends
}

func (v *viewer) at(x, y int) color.RGBA {
	for _, picture := range v.placed {
		if c := picture.RGBAAt(x, y); c.A != 0 {
			return c
		}
	}
	return v.sixels.RGBAAt(x, y)
}
