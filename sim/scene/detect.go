package scene

import (
	"bytes"
	"io"
)

// detectedSize is past the limit on what may stand above a table's header.
const detectedSize = 2 << 20

// IsScene reports whether a file starts as one of the formats does. Such a file
// may yet fail to load, for a mistake in it or for want of an option.
func IsScene(from io.Reader) (bool, error) {
	raw, err := io.ReadAll(io.LimitReader(from, detectedSize))
	if err != nil {
		return false, err
	}
	text, _ := readText(bytes.NewReader(raw)) // there is none in a picture or a workbook
	s := &scanner{input: input{text: text}}
	s.skipSpace()
	_, header := findHeader(withNewlines(text))
	return s.peek() == '{' || startsNumber(s.peek()) || header.line != 0, nil
}
