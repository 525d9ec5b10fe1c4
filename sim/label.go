package sim

import (
	"fmt"
	"unicode/utf8"
	"unique"
)

// MaxLabel is the most characters in a [Label].
const MaxLabel = 8

// Label is a short text that names a ball. The zero value is no label, and labels of the same text are equal.
type Label struct{ text unique.Handle[string] }

// NewLabel refuses a text of more than [MaxLabel] characters.
func NewLabel(text string) (Label, error) {
	switch length := utf8.RuneCountInString(text); {
	case length > MaxLabel:
		return Label{}, fmt.Errorf("the label has %d characters, past the limit of %d", length, MaxLabel)
	case length == 0:
		return Label{}, nil
	}
	return Label{unique.Make(text)}, nil
}

// String returns the label's text, which may hold any character.
func (l Label) String() string {
	if l == (Label{}) {
		return ""
	}
	return l.text.Value()
}
