package scene

import (
	"bufio"
	"bytes"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/carom/sim"
)

// Setting gives a value to one key of the scene format, as an edit of a file would.
// [Setting.UnmarshalText] makes one, so it can be the value of a flag.
type Setting struct {
	path  []string // keys in lower case, and ordinals in lists
	value string
	text  string // as it was written
}

// UnmarshalText reads PATH=VALUE, such as balls.2.mass=3. Lists count from 1.
// Text needs no quotes, and a list or an object is written as in a file.
func (s *Setting) UnmarshalText(text []byte) error {
	written := strings.ToValidUTF8(string(text), string(unicode.ReplacementChar))
	path, value, found := strings.Cut(written, "=")
	steps := strings.Split(strings.ToLower(strings.TrimSpace(path)), ".")
	if !found || slices.Contains(steps, "") || len(steps) > maxNesting || strings.ContainsAny(path, "[]") {
		return fmt.Errorf("%s is not PATH=VALUE, such as balls.2.mass=3", quote(written))
	}
	for i, step := range steps {
		if ordinal, err := strconv.Atoi(step); err == nil {
			steps[i] = strconv.Itoa(ordinal) // so that 02 and 2 are one
		}
	}
	*s = Setting{path: steps, value: value, text: written}
	return nil
}

// Key returns the scene's key that the path starts with, in lower case, such as balls.
func (s Setting) Key() string {
	if len(s.path) == 0 {
		return ""
	}
	return s.path[0]
}

// String returns the setting as carom's --set flag, safe and short enough for a message.
func (s Setting) String() string {
	const longest = 60
	if len(s.text) > longest || strings.ContainsFunc(s.text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }) {
		return "--set " + quote(s.text)
	}
	return "--set " + s.text
}

// Set changes the scene as the settings would change a file that [Write] made of
// it, and adds any warnings. After an error the scene is of no use.
func (f *File) Set(settings []Setting) error {
	if len(settings) == 0 {
		return nil
	}
	wasAsGiven := f.State.ValidateGiven() == nil
	// The balls are left out of the text, and only those that are set are written and read.
	rest := f.Scene
	rest.State.Balls = nil
	var text bytes.Buffer
	if err := Write(&text, rest); err != nil {
		return err
	}
	r := newReader(input{text: text.Bytes()})
	r.locate, r.settings = r.item, settingTree(settings)
	kept := f.State.Balls
	if r.settings.child("balls").hasValue() { // it replaces the list, and not the fills
		kept = kept[max(0, len(kept)-f.Filled):]
	}
	for i := range kept {
		if z := &kept[i].Position.Z; *z == 0 && f.State.Arena.Z == 0 {
			*z = math.NaN() // a flat scene's file has none
		}
	}
	d := r.document()
	if len(d.State.Balls) > 0 {
		kept = slices.Concat(d.State.Balls, kept)
	}
	d.State.Balls = kept
	err := r.complete(f, d)
	for _, warning := range r.warnings {
		if !slices.Contains(f.Warnings, warning) {
			f.Warnings = append(f.Warnings, warning)
		}
	}
	if err == nil && wasAsGiven {
		return f.Explain(f.State.ValidateGiven())
	}
	return err
}

// item names what is being read, such as ball 3, in a text whose lines the user cannot see.
func (s *scanner) item() string {
	if s.noun == "" {
		return ""
	}
	return fmt.Sprintf("%s %d", s.noun, s.number)
}

// setBalls applies settings, by their ordinals, to balls that the text does not list.
func (r *reader) setBalls(balls []sim.Ball, nodes map[int]*settingNode) {
	r.requireOrdinals("balls", nodes, len(balls))
	for _, ordinal := range slices.Sorted(maps.Keys(nodes)) {
		if r.err != nil {
			break
		}
		b := &balls[ordinal-1]
		var text bytes.Buffer
		w := writer{Writer: bufio.NewWriter(&text), is3D: true}
		ballObject.write(&w, b)
		_ = w.Flush() // a buffer cannot fail
		r.noun, r.number = "ball", ordinal
		r.within(input{text: text.Bytes(), locate: r.item}, func() {
			r.replace(nodes[ordinal], func() { ballObject.read(r, b) })
		})
	}
	r.noun = ""
}
