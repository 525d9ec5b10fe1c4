// Package scene reads and writes scene files, reads algs4 particle files and
// tables of balls, and holds the built-in scenes. docs/scenes.md describes the
// formats.
//
// Of carom it imports only sim.
package scene

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"example.com/carom/sim"
)

const (
	maxFileSize = 256 << 20
	maxNesting  = 32
)

// Scene is a state, with what is needed to show it.
type Scene struct {
	Title       string  // any text: clean it before it reaches a terminal
	Description string  // what to watch; any text, likewise
	TimeScale   float64 // simulated seconds a real second; 0 stands for 1
	State       sim.State
	View        View

	ZoneCounts []sim.ZoneCount // only for the stats that [Write] adds
}

var (
	errTooLarge = errors.New("the file is past the limit of 256 MiB")
	errNesting  = errors.New("the nesting is past the limit of 32 deep")
)

// Read reads a scene file, an algs4 particle file or a table of balls, telling
// them apart by content. It checks the form of the file; [sim.New] checks its
// physics. The warnings are about what was ignored. [ReadFile] takes options.
func Read(r io.Reader) (scene Scene, warnings []string, err error) {
	file, err := ReadFile(r, Options{})
	return file.Scene, file.Warnings, err
}

func readAll(r io.Reader) ([]byte, error) {
	var buffer bytes.Buffer
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > maxFileSize {
				return nil, errTooLarge
			}
			buffer.Grow(int(info.Size()) + bytes.MinRead)
		}
	}
	if _, err := buffer.ReadFrom(io.LimitReader(r, maxFileSize+1)); err != nil {
		return nil, err
	}
	if buffer.Len() > maxFileSize {
		return nil, errTooLarge
	}
	return buffer.Bytes(), nil
}

// toUTF8 goes by a byte-order mark, or else by where the first character, which
// is ASCII in any scene, has its zeros.
func toUTF8(raw []byte) ([]byte, error) {
	starts := func(prefix string) bool { return bytes.HasPrefix(raw, []byte(prefix)) }
	var from encoding.Encoding
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		from = utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), starts("\xfe\xff"), len(raw) > 1 && raw[0] != 0 && raw[1] == 0:
		from = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case len(raw) > 1 && raw[0] == 0 && raw[1] != 0:
		from = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case !utf8.Valid(raw):
		from = charmap.Windows1252
	default:
		return raw, nil
	}
	return from.NewDecoder().Bytes(raw)
}
