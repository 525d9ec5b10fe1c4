package scene

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// patch is what settings change of one value of a file, and of the values inside it.
// The reader carries it along as it goes through objects and lists, and turns to
// a setting's text in place of the file's. So the code for a key knows nothing of settings.
type patch struct {
	setting  Setting // the one that gives the value, or else the first that reaches inside it
	step     string  // of the path, to here
	isWhole  bool    // the setting gives the value
	children []*patch
	isOpened bool // the value has been read as an object or a list
}

// settingError already names the setting that is at fault.
type settingError struct{ error }

func (e settingError) Unwrap() error { return e.error }

// patchOf lets a later setting replace an earlier one, or change a part of it.
func patchOf(settings []Setting) *patch {
	root := &patch{}
	for _, setting := range settings {
		p := root
		for _, step := range setting.path {
			if p.child(step) == nil {
				p.children = append(p.children, &patch{setting: setting, step: step})
			}
			p = p.child(step)
		}
		if p != root {
			p.setting, p.isWhole, p.children = setting, true, nil
		}
	}
	return root
}

func (p *patch) child(step string) *patch {
	if i := slices.IndexFunc(p.children, func(c *patch) bool { return c.step == step }); i >= 0 {
		return p.children[i]
	}
	return nil
}

func (p *patch) hasValue() bool { return p != nil && p.isWhole }

// refuse blames a setting, unless there is an error already.
func (r *reader) refuse(p *patch, format string, args ...any) {
	if r.err == nil {
		r.err = settingError{fmt.Errorf("%s: %w", p.setting, fmt.Errorf(format, args...))}
	}
	r.at = len(r.text)
}

// openPatch returns the patches inside the object or the list ahead.
func (r *reader) openPatch() []*patch {
	p := r.patch
	r.patch = nil
	if p == nil {
		return nil
	}
	p.isOpened = true
	return p.children
}

// patchesByKey returns nil, or a patch or nil for each known key of the object ahead.
func (r *reader) patchesByKey(name string, known []string) (patches []*patch) {
	for _, p := range r.openPatch() {
		i := indexOfKey(known, []byte(p.step))
		if i < 0 {
			r.refuse(p, "there is no key %s in %s; %s", quote(p.step), name, suggestKey(p.step, known))
			return nil
		}
		if patches == nil {
			patches = make([]*patch, len(known))
		}
		patches[i] = p
	}
	return patches
}

func suggestKey(key string, known []string) string {
	if name, found := nearest(key, known); found {
		return fmt.Sprintf("the nearest known key is %q", name)
	}
	return "the keys are " + strings.Join(known, ", ")
}

// patchesByPlace returns the patches of the list ahead, by their places from 1.
func (r *reader) patchesByPlace(name string) (patches map[int]*patch) {
	for _, p := range r.openPatch() {
		place, err := strconv.Atoi(p.step)
		if err != nil || place < 1 {
			r.refuse(p, "%s is a list, so a number from 1 must follow it, not %s", name, quote(p.step))
			return nil
		}
		if patches == nil {
			patches = map[int]*patch{}
		}
		patches[place] = p
	}
	return patches
}

func sortedPlaces(patches map[int]*patch) []int { return slices.Sorted(maps.Keys(patches)) }

// requirePlaces refuses a patch past the end of a list.
func (r *reader) requirePlaces(name string, patches map[int]*patch, length int) {
	if len(patches) == 0 {
		return
	}
	item, isPlural := strings.CutSuffix(name, "s")
	if !isPlural {
		item = "item"
	}
	if last := slices.Max(sortedPlaces(patches)); last > length {
		r.refuse(patches[last], "there is no %s %d; the list has %d", item, last, length)
	}
}

// array reads a list, calling item for each entry.
func (r *reader) array(name string, item func()) {
	patches, length := r.patchesByPlace(name), 0
	r.scanner.array(name, func() {
		length++
		r.replace(patches[length], item)
	})
	r.requirePlaces(name, patches, length)
}

// replace reads the value ahead, as a patch leaves it. The patch may be nil.
func (r *reader) replace(p *patch, read func()) {
	switch {
	case p == nil:
		read()
	case p.isWhole:
		r.skipValue()
		r.insert(p, read)
	case r.err == nil:
		r.readPatched(p, read)
		r.blameSettings(p)
	}
}

// skipValue passes over what a setting replaces.
func (r *reader) skipValue() {
	if r.nextRow != nil {
		r.nextRow = nil
	} else {
		r.skip()
	}
}

// insert reads a value that only a patch has.
func (r *reader) insert(p *patch, read func()) {
	if r.err != nil {
		return
	}
	value := input{isAbsent: true, place: p.setting.String}
	if p.isWhole {
		value = input{text: []byte(p.setting.value), isBare: true, place: p.setting.String}
	}
	r.within(value, func() {
		r.readPatched(p, read)
		r.peek()
		if !r.atEnd() {
			r.fail("found %s after the value", r.next())
		}
	})
	if r.err != nil {
		r.err = settingError{r.err}
	}
}

func (r *reader) readPatched(p *patch, read func()) {
	r.patch = p
	read()
	r.patch = nil
	if len(p.children) > 0 && !p.isOpened {
		r.err = nil // a complaint about the value would hide the wrong path
		r.refuse(p.children[0], "there is nothing to set inside %s", quote(p.step))
	}
}

// blameSettings adds to an error in an object the settings of its keys, since it may be sound without them.
func (r *reader) blameSettings(p *patch) {
	if r.err == nil || errors.As(r.err, new(settingError)) {
		return
	}
	var given []string
	for _, child := range p.children {
		if child.isWhole {
			given = append(given, child.setting.String())
		}
	}
	if len(given) > 0 {
		r.err = settingError{fmt.Errorf("with %s: %w", strings.Join(given, " "), r.err)}
	}
}

// within reads from another text, and then comes back.
func (s *scanner) within(other input, read func()) {
	outer := s.input
	s.input = other
	read()
	s.input = outer
	if s.err != nil {
		s.at = len(s.text)
	}
}
