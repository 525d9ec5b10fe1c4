package sim

import (
	"errors"
	"fmt"
	"sync"
	"unicode/utf8"
)

// MaxLabel is the most characters in a [Label].
const MaxLabel = 8

// Label is a short text that names a ball. The zero value is no label, and labels of the same text are equal.
//
// It is an interned string. A string in each Ball would make a million of them larger,
// and have the garbage collector read them all. This fits in a Ball's padding.
type Label struct{ index [3]byte }

// interned holds each text that has been a label, until the program ends.
var interned = struct {
	sync.RWMutex
	texts  []string
	labels map[string]Label
}{texts: []string{""}, labels: map[string]Label{"": {}}}

// NewLabel refuses a text of more than [MaxLabel] characters.
func NewLabel(text string) (Label, error) {
	if length := utf8.RuneCountInString(text); length > MaxLabel {
		return Label{}, fmt.Errorf("the label has %d characters, past the limit of %d", length, MaxLabel)
	}
	interned.Lock()
	defer interned.Unlock()
	label, isKnown := interned.labels[text]
	if next := len(interned.texts); !isKnown {
		if next >= 1<<24 {
			return Label{}, errors.New("there have been too many different labels")
		}
		label = Label{[3]byte{byte(next), byte(next >> 8), byte(next >> 16)}}
		interned.texts, interned.labels[text] = append(interned.texts, text), label
	}
	return label, nil
}

// String returns the label's text, which may hold any character.
func (l Label) String() string {
	if l == (Label{}) {
		return ""
	}
	interned.RLock()
	defer interned.RUnlock()
	return interned.texts[int(l.index[0])|int(l.index[1])<<8|int(l.index[2])<<16]
}
