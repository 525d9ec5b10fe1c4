package scene

import (
	"slices"
	"strconv"
	"strings"

	"example.com/carom/sim"
)

// value says how a V stands in a file. The label names it in a message.
type value[V any] struct {
	read      func(r *reader, label string, into *V)
	write     func(w *writer, from *V)
	isWritten func(w *writer, from *V) bool
}

// scalar is a value that is left out when it is zero.
func scalar[V comparable](read func(r *reader, label string) V, write func(*writer, V)) value[V] {
	return value[V]{
		read:      func(r *reader, label string, into *V) { *into = read(r, label) },
		write:     func(w *writer, from *V) { write(w, *from) },
		isWritten: func(_ *writer, from *V) bool { return *from != *new(V) },
	}
}

var (
	aNumber = scalar((*reader).float, (*writer).float)
	aText   = scalar(func(r *reader, label string) string { return string(r.rawText(label)) }, (*writer).quoted)
	aSwitch = scalar((*reader).boolean, func(w *writer, is bool) { w.put(strconv.FormatBool(is)) })

	// aNonzero refuses the 0 that sim would take for "none given".
	aNonzero = scalar(func(r *reader, label string) float64 { return r.nonzero(label, r.float(label)) }, (*writer).float)

	// aCoefficient is written even as 0 or 1, since that overrides the scene's value.
	aCoefficient = scalar(
		func(r *reader, label string) sim.Coefficient { return sim.Stated(r.float(label)) },
		func(w *writer, c sim.Coefficient) { w.float(c.Or(0)) },
	)
)

func (s *scanner) nonzero(label string, x float64) float64 {
	if x == 0 {
		s.fail("%s is 0, but must be above 0", s.notation.named(label))
	}
	return x
}

func aWholeFrom(least float64) value[int] {
	return scalar(
		func(r *reader, label string) int { return r.whole(label, r.float(label), least) },
		(*writer).integer,
	)
}

// aTypeOf is one of the types of a kind of thing, in any letter case.
func aTypeOf[T ~string](kind string, types []T) value[T] {
	return scalar(func(r *reader, label string) T {
		written := string(r.rawText(label))
		t := T(strings.ToLower(strings.TrimSpace(written)))
		if !slices.Contains(types, t) {
			r.fail("%s is not a type of %s; the types are %q", quote(written), kind, types)
		}
		return t
	}, func(w *writer, t T) { w.quoted(string(t)) })
}

// listOf has items that a message calls by the noun and their ordinal. They are written in the layout.
func listOf[V any](noun string, limit int, item value[V], in layout) value[[]V] {
	return value[[]V]{
		read: func(r *reader, _ string, into *[]V) {
			r.array(noun+"s", r.counted(noun, limit, func() {
				*into = append(*into, *new(V))
				item.read(r, "the "+noun, &(*into)[len(*into)-1])
			}))
		},
		write:     func(w *writer, from *[]V) { w.list(in, len(*from), func(i int) { item.write(w, &(*from)[i]) }) },
		isWritten: hasItems[V],
	}
}

func hasItems[V any](_ *writer, list *[]V) bool { return len(*list) > 0 }

// counted wraps the reading of a list's item, to name it in messages and hold the list to a limit.
func (r *reader) counted(noun string, limit int, item func()) func() {
	count := 0
	return func() {
		count++
		if count > limit {
			r.fail("the %ss are past the limit of %s", noun, withCommas(limit))
			return
		}
		r.noun, r.number = noun, count
		item()
		r.noun = ""
	}
}

func withCommas(n int) string {
	text := strconv.Itoa(n)
	for at := len(text) - 3; at > 0; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}
