package scene

import (
	"fmt"
	"slices"
	"strings"
)

// maxWarnings keeps a file full of unknown keys from flooding the terminal.
const maxWarnings = 20

// reader adds to a scanner what it takes to read objects with known keys.
type reader struct {
	*scanner
	warnings []string
	warned   map[string]bool

	settings *settingNode // for the value ahead, if a setting reaches it
	nextRow  *ballRow     // if not nil, it stands for the object ahead
	row      *ballRow     // in a table, the one that is being read
	polar    polar
}

func newReader(in input) *reader {
	return &reader{scanner: &scanner{input: in}, warned: map[string]bool{}}
}

// keySet says which of an object's known keys it has.
type keySet struct {
	known []string
	seen  uint64
	set   uint64 // those of them that a setting gave
	start int    // the object's offset
}

func (k keySet) has(key string) bool { return k.seen&(1<<slices.Index(k.known, key)) != 0 }

func (k keySet) isSet(key string) bool { return k.set&(1<<slices.Index(k.known, key)) != 0 }

// indexOfKey finds a key in any letter case, or returns -1.
func indexOfKey(known []string, raw []byte) int {
	return slices.IndexFunc(known, func(key string) bool { return len(key) == len(raw) && strings.EqualFold(key, string(raw)) })
}

// fields reads an object, calling value with the index of each known key, in any letter case,
// that it has or that a setting gives it.
func (r *reader) fields(name string, known []string, value func(index int)) keySet {
	r.skipSpace()
	keys := keySet{known: known, start: r.at}
	nodes := r.settingsByKey(name, known)
	member := func(raw []byte) {
		i := indexOfKey(known, raw)
		switch {
		case i < 0:
			r.warn(r.at, name+" "+string(raw), func() string { return unknownName("key", string(raw), string(raw), known) })
			r.skip()
		case keys.seen&(1<<i) != 0:
			r.fail("%q is given twice", known[i])
		case nodes != nil && nodes[i] != nil:
			keys.seen |= 1 << i
			r.replace(nodes[i], func() { value(i) })
		default:
			keys.seen |= 1 << i
			value(i)
		}
	}
	if row := r.nextRow; row != nil {
		r.nextRow = nil
		row.members(r.scanner, member)
	} else {
		r.object(name, member)
	}
	for i, node := range nodes {
		if node == nil {
			continue
		}
		if keys.seen&(1<<i) == 0 {
			r.insert(node, func() { value(i) })
		}
		keys.seen, keys.set = keys.seen|1<<i, keys.set|1<<i
	}
	return keys
}

// unknownName is the warning for a key or a column. The name is what was written, without any unit.
func unknownName(kind, written, name string, known []string) string {
	warning := fmt.Sprintf("the unknown %s %s is ignored", kind, quote(written))
	if key, found := Nearest(name, known); found {
		return fmt.Sprintf("%s; the nearest known key is %q", warning, key)
	}
	return warning
}

func (r *reader) require(keys keySet, names ...string) {
	for _, name := range names {
		switch {
		case keys.has(name):
		case r.row != nil && r.row.columnOf(name) >= 0:
			r.row.column = r.row.columnOf(name) + 1
			r.failAt(keys.start, "%s is empty, but needs a number", quote(r.row.labels[r.row.column-1]))
		default:
			r.failAt(keys.start, "%q is missing%s", name, r.hint(name))
		}
	}
}

// hint finds a warning that may explain a missing key, since an error is reported alone.
func (r *reader) hint(missing string) string {
	for _, warning := range slices.Backward(r.warnings) {
		if strings.HasSuffix(warning, fmt.Sprintf("%q", missing)) {
			return " (" + warning + ")"
		}
	}
	return ""
}

// warn gives one warning for each topic.
func (r *reader) warn(at int, topic string, message func() string) {
	if r.warned[topic] || len(r.warnings) > maxWarnings || r.err != nil {
		return
	}
	r.warned[topic] = true
	if len(r.warnings) == maxWarnings {
		r.warnings = append(r.warnings, "more keys are ignored than are listed here")
		return
	}
	r.warnings = append(r.warnings, strings.TrimPrefix(r.where(at)+": "+message(), ": "))
}
