package scene

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

const (
	maxWordSize = 64 // bytes; no name is nearly so long, and distances cost its square

	// A typo is at most this many edits, and at most one for every three letters.
	maxEdits = 2
)

// Nearest returns the candidate that a word is likeliest to stand for, if any is
// likely: a typo away from it, or else it cut short or with more added.
func Nearest(word string, candidates []string) (name string, found bool) {
	word = strings.ToLower(word[:min(len(word), maxWordSize)])
	for _, isLike := range []func(word, candidate string) bool{isTypo, sharesWord} {
		likely := slices.DeleteFunc(slices.Clone(candidates), func(candidate string) bool { return !isLike(word, candidate) })
		if len(likely) > 0 {
			return slices.MinFunc(likely, func(a, b string) int { return edits(word, a) - edits(word, b) }), true
		}
	}
	return "", false
}

func isTypo(word, candidate string) bool {
	return edits(word, candidate) <= min(maxEdits, max(len(word), len(candidate))/3)
}

// sharesWord is true of "grav" and "gravity", or "cradle.json" and "cradle", but not of "lifetime" and "time".
func sharesWord(word, candidate string) bool {
	shorter, longer := min(len(word), len(candidate)), max(len(word), len(candidate))
	if shorter < 3 {
		return false
	}
	return strings.HasPrefix(candidate, word) || holdsWhole(candidate, word) || holdsWhole(word, candidate) && longer <= 3*shorter
}

// holdsWhole finds a word only between punctuation.
func holdsWhole(text, word string) bool {
	spaced := func(s string) string {
		return " " + strings.Join(strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) }), " ") + " "
	}
	return strings.Contains(spaced(text), spaced(word))
}

// edits counts a swap of two neighbouring letters as one.
func edits(word, candidate string) int {
	for i := 1; i < len(word) && len(word) == len(candidate); i++ {
		if word[i] != word[i-1] && word[:i-1]+word[i:i+1]+word[i-1:i]+word[i+1:] == candidate {
			return 1
		}
	}
	return levenshtein.ComputeDistance(word, candidate)
}
