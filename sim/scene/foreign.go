package scene

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const longestSignature = 262 // bytes, which is tar's

// foreignFormats are files that get mistaken for scenes. A ? in a signature stands for any byte.
var foreignFormats = []struct {
	advice     string
	signatures []string
}{
	{"this is a workbook or another zip archive, not a scene; save the sheet as CSV, or unpack the archive, and give that", []string{"PK\x03\x04"}},
	{
		"this is a compressed file or an archive, not a scene; unpack it, and give the file that it holds",
		[]string{"\x1f\x8b", "BZh?1AY&SY", "\xfd7zXZ", "\x28\xb5\x2f\xfd", "\x04\x22\x4d\x18", "7z\xbc\xaf", "Rar!\x1a", strings.Repeat("?", 257) + "ustar"},
	},
	{"this is a workbook or another Office document, not a scene; save the sheet as CSV, and give that", []string{"\xd0\xcf\x11\xe0"}},
	{"this is a picture, not a scene; to make walls of it, give it to --picture", []string{"\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a"}},
	{
		"this is a picture, not a scene; to make walls of it, save it as a PNG and give that to --picture",
		[]string{"RIFF????WEBP", "BM????\x00\x00", "II*\x00", "MM\x00*", "????ftyphei", "????ftypavif", "\x00\x00\x01\x00", "icns\x00", "<svg"},
	},
}

func refuseForeign(start []byte) error {
	matches := func(signature string) bool {
		return len(start) >= len(signature) &&
			slices.EqualFunc(start[:len(signature)], []byte(signature), func(got, want byte) bool { return got == want || want == '?' })
	}
	for _, format := range foreignFormats {
		if slices.ContainsFunc(format.signatures, matches) {
			return errors.New(format.advice)
		}
	}
	return nil
}

var (
	lammpsDump = regexp.MustCompile(`^\s*ITEM: (TIME|UNITS)`)
	lammpsData = regexp.MustCompile(`\n[ \t]*\d+[ \t]+atoms\b(?s:.*)\n[-+.\deE \t]+xlo[ \t]+xhi\b`)
)

// refuseLAMMPS takes the start of a text.
func refuseLAMMPS(start []byte) error {
	const advice = "this is a LAMMPS %s, not a scene; convert it with ASE, and give the result: ase convert -i %s FILE out.xyz"
	switch start = withNewlines(start); {
	case lammpsDump.Match(start):
		return fmt.Errorf(advice, "dump", "lammps-dump-text")
	case lammpsData.Match(start):
		return fmt.Errorf(advice, "data file", "lammps-data")
	}
	return nil
}
