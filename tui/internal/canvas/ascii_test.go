package canvas

import (
	"strings"
	"testing"
)

func TestACharactersInkLiesWhereTheDotsDo(t *testing.T) {
	for rows, want := range map[string]rune{
		"#. .. .. ..": '\'', ".. .. .. .#": '.', ".. .. .. ##": '_', ".. ## .. ..": '-', "## #. .. ..": '"', ".. .. .# ##": ',',
		"#. #. #. #.": '|', ".. .# .# .#": '|', "## ## #. ..": 'P', "#. ## ## .#": '8', ".. ## ## ..": 'o', "## ## ## ##": '@',
	} {
		var mask uint8
		for y, row := range strings.Fields(rows) {
			for x := range row {
				if row[x] == '#' {
					mask |= 1 << (brailleDots[y][x] - 1)
				}
			}
		}
		if got := asciiFor(mask, white); got != want {
			t.Errorf("%s is %c, want %c", rows, got, want)
		}
	}
}

func TestALineIsDrawnInACharacterOfItsSlope(t *testing.T) {
	for ends, want := range map[[2]Point]string{
		{{0.5, 1.5}, {1.5, 1.5}}: "-", {{0.5, 0.5}, {1.5, 0.5}}: `"`, {{0.5, 3.5}, {1.5, 3.5}}: "_",
		{{0.5, 0.5}, {0.5, 3.5}}: "|", {{0.5, 0.5}, {1.5, 3.5}}: `\`, {{0.5, 3.5}, {1.5, 0.5}}: "/",
	} {
		lines, solids := canvases(1, 1)
		lines.Line(ends[0], ends[1], white)
		if got, _, _ := paint(t, Painter{Glyphs: ASCII}, lines, solids).Get(0, 0); got != want {
			t.Errorf("%v is %s, want %s", ends, got, want)
		}
	}
}

func TestEveryPatternIsPrintableAndDarkerShadesHaveLessInk(t *testing.T) {
	full := ""
	for shade := range Shades {
		full += string(asciiFor(0xff, white.InShade(shade)))
		for mask := 1; mask < 256; mask++ {
			if got := asciiFor(uint8(mask), white.InShade(shade)); got <= ' ' || got > '~' {
				t.Fatalf("%08b in shade %d is %q", mask, shade, got)
			}
		}
	}
	if full != "@@#*+=" {
		t.Errorf("from lit to dark, a full cell is %s", full)
	}
}
