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

// readText returns UTF-8. It refuses a workbook, a picture or a regular file that is too large by its start alone.
func readText(from io.Reader) ([]byte, error) {
	raw := bufio.NewReader(from)
	start, err := raw.Peek(longestSignature)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if err := refuseForeign(start); err != nil {
		return nil, err
	}
	var text bytes.Buffer
	if file, ok := from.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > maxFileSize {
				return nil, errTooLarge
			}
			text.Grow(int(info.Size()) + bytes.MinRead)
		}
	}
	decoded := transform.NewReader(raw, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	if _, err := text.ReadFrom(io.LimitReader(decoded, maxFileSize+1)); err != nil {
		return nil, err
	}
	if text.Len() > maxFileSize {
		return nil, errTooLarge
	}
	return text.Bytes(), nil
}
