package term

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Mosaic is the finest block characters that a terminal draws by itself, whatever its font.
type Mosaic int

// The mosaics. Each includes those before it.
const (
	NoMosaic Mosaic = iota
	Sextants
	Octants
)

// firstWithOctants has the version from which a terminal draws octants, by its source or its changelog.
// Its earlier versions draw sextants, if they answer askName at all. Beside each is such an answer.
var firstWithOctants = map[string][]int{
	"foot":    {1, 20},    // foot(1.20.2)
	"ghostty": {1, 2},     // ghostty 1.2.0
	"kitty":   {0, 40},    // kitty(0.40.0)
	"vte":     {7800},     // VTE(7802), which is 0.78.2
	"wezterm": {20250209}, // WezTerm 20240203-110809-5046fc22
}

var nameAndVersion = regexp.MustCompile(`^(\w+)[ (](\d[\d.]*)`)

// mosaicOf takes a terminal's answer to askName.
func mosaicOf(answer string) Mosaic {
	match := nameAndVersion.FindStringSubmatch(strings.ToLower(answer))
	if match == nil || firstWithOctants[match[1]] == nil {
		return NoMosaic
	}
	var version []int
	for digits := range strings.SplitSeq(match[2], ".") {
		number, _ := strconv.Atoi(digits) // none counts as 0
		version = append(version, number)
	}
	if slices.Compare(version, firstWithOctants[match[1]]) < 0 {
		return Sextants
	}
	return Octants
}
