package cli

import (
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

var (
	kongSuggestion = regexp.MustCompile(`^(unknown flag (\S+)), did you mean (.*)\?$`)
	quotedFlag     = regexp.MustCompile(`"-[^"]*"`)
)

// dropFarSuggestions trims kong's message for an unknown flag. It offers any
// flag within two edits, and so --fps for --foo.
func dropFarSuggestions(message string) string {
	match := kongSuggestion.FindStringSubmatch(message)
	if match == nil {
		return message
	}
	complaint, typed, offered := match[1], match[2], quotedFlag.FindAllString(match[3], -1)
	near := slices.DeleteFunc(offered, func(flag string) bool {
		return !couldMean(strings.ToLower(strings.TrimLeft(typed, "-")), strings.Trim(flag, `"-`))
	})
	if len(near) == 0 {
		return complaint
	}
	return complaint + ", did you mean " + strings.Join(near, " or ") + "?"
}

// couldMean allows a name cut short, letters out of order, or an edit for every three letters.
func couldMean(typed, name string) bool {
	letters := func(word string) []byte { return slices.Sorted(slices.Values([]byte(word))) }
	return typed != "" && strings.HasPrefix(name, typed) ||
		slices.Equal(letters(typed), letters(name)) ||
		3*levenshtein.ComputeDistance(typed, name) <= max(len(typed), len(name))
}
