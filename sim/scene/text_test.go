package scene_test

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

var flatArena = sim.Vec{X: 400, Y: 300}

func lettered(t *testing.T, text string, arena sim.Vec) sim.Obstacle {
	t.Helper()
	o, err := scene.FitText(text, arena)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return o
}

// regions counts the connected areas of one kind of cell, with an open margin round the rows.
func regions(rows []string, kind byte) (count int) {
	frame := image.Rect(0, 0, len(rows[0]), len(rows))
	seen := map[image.Point]bool{}
	isNew := func(p image.Point) bool {
		if !p.In(frame) {
			return kind == '.' && p.In(frame.Inset(-1)) && !seen[p]
		}
		return rows[p.Y][p.X] == kind && !seen[p]
	}
	for y := range rows {
		for x := -1; x < frame.Dx(); x++ {
			if isNew(image.Pt(x, y)) {
				count++
			}
			for stack := []image.Point{{x, y}}; len(stack) > 0; {
				p := stack[len(stack)-1]
				stack = stack[:len(stack)-1]
				if isNew(p) {
					seen[p] = true
					stack = append(stack, image.Pt(p.X-1, p.Y), image.Pt(p.X+1, p.Y), image.Pt(p.X, p.Y-1), image.Pt(p.X, p.Y+1))
				}
			}
		}
	}
	return count
}

// bands counts the runs of rows that have a solid cell.
func bands(rows []string) (count int) {
	for y, row := range rows {
		if strings.Contains(row, "#") && (y == 0 || !strings.Contains(rows[y-1], "#")) {
			count++
		}
	}
	return count
}

func TestLettersHaveTheirIslandsAndHoles(t *testing.T) {
	for text, want := range map[string][2]int{"L": {1, 0}, "B": {1, 2}, "i": {2, 0}, "ö": {3, 1}, "Hello": {5, 2}, "ΦЯ": {2, 3}, "8 %": {4, 4}} {
		rows := lettered(t, text, flatArena).Rows
		if got := [2]int{regions(rows, '#'), regions(rows, '.') - 1}; got != want {
			t.Errorf("%s has %v islands and holes, want %v", text, got, want)
		}
	}
}

func TestLettersAreTheRightWayRound(t *testing.T) {
	rows := lettered(t, "L", flatArena).Rows
	if top, foot := rows[1], rows[len(rows)-2]; top[1] != '#' || top[len(top)-2] != '.' || strings.Contains(foot, ".") {
		t.Errorf("the top of an L is %s and its foot %s", top, foot)
	}
}

func TestAnAccentMayFollowItsLetter(t *testing.T) {
	if !slices.Equal(lettered(t, "e\u0301", flatArena).Rows, lettered(t, "é", flatArena).Rows) {
		t.Error("the two ways to write é differ")
	}
}

func TestTextIsWrappedToTheArena(t *testing.T) {
	for _, c := range []struct {
		text  string
		arena sim.Vec
		lines int
	}{
		{"HE HE HE", sim.Vec{X: 2000, Y: 100}, 1},
		{"HE HE HE", sim.Vec{X: 100, Y: 2000}, 3},
		{"HE\r\n\nHE\tHE\n", sim.Vec{X: 2000, Y: 100}, 2},
		{"HEHEHEHEHEHE", sim.Vec{X: 100, Y: 2000}, 1},
		{strings.Repeat("H", 96), flatArena, 4},
	} {
		if got := bands(lettered(t, c.text, c.arena).Rows); got != c.lines {
			t.Errorf("%q in %v takes %d lines, want %d", c.text, c.arena, got, c.lines)
		}
	}
}

func TestTextIsCentredAndFillsItsFrame(t *testing.T) {
	for _, text := range []string{".", "I", "Ågjy", strings.Repeat("W", 500), strings.Repeat("a b ", 125)} {
		o := lettered(t, text, flatArena)
		if _, err := sim.New(sim.State{Arena: flatArena, Obstacles: []sim.Obstacle{o}}); err != nil {
			t.Fatal(err)
		}
		size := o.Centre().Sub(o.Position).Scale(2)
		if o.Centre().Sub(flatArena.Scale(0.5)).Len() > 1e-9 || math.Abs(max(size.X/344, size.Y/192)-1) > 1e-9 {
			t.Errorf("%.10q is at %v, with the size %v", text, o.Position, size)
		}
	}
}

func TestBadTextIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                         "nothing to draw",
		"\n \t\n":                  "nothing to draw",
		"a你b你🙂":                    "lacks U+4F60 '你', U+1F642 '🙂';",
		"あいうえおかきくけこ":               "U+304F 'く', and 2 more;",
		"a\x1b[2J\x00\u202e":       "lacks U+001B, U+0000, U+202E;",
		"caf\xe9":                  "UTF-8",
		strings.Repeat("é", 501):   "501 characters are past the limit of 500",
		strings.Repeat("a\n", 100): "in 100 lines",
	} {
		if _, err := scene.FitText(text, flatArena); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
}
