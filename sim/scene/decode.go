package scene

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Whatever [Write] wrote must load: a million balls with every key take up to 600 MB, and all
// the points that obstacles may have 550 MB.
const maxFileSize = 1280 << 20

var errTooLarge = errors.New("the file is past the limit of 1,280 MiB")

// A format is told by so many bytes at the start of its text.
const tellingBytes = 16 << 10

// openText returns UTF-8, and the file's size if it is known. It refuses a workbook, a picture or a regular file that is too large by its start alone.
func openText(from io.Reader) (text *bufio.Reader, size int, err error) {
	raw := bufio.NewReader(from)
	start, err := raw.Peek(longestSignature)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, 0, err
	}
	if err := refuseForeign(start); err != nil {
		return nil, 0, err
	}
	if file, ok := from.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > maxFileSize {
				return nil, 0, errTooLarge
			}
			size = int(info.Size())
		}
	}
	return bufio.NewReaderSize(transform.NewReader(raw, unicode.BOMOverride(unicode.UTF8.NewDecoder())), tellingBytes), size, nil
}

func readWhole(from io.Reader, size int) ([]byte, error) {
	var text bytes.Buffer
	text.Grow(size + bytes.MinRead)
	if _, err := text.ReadFrom(io.LimitReader(from, maxFileSize+1)); err != nil {
		return nil, err
	}
	if text.Len() > maxFileSize {
		return nil, errTooLarge
	}
	return text.Bytes(), nil
}
