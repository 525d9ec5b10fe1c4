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
// the points that obstacles may have 550 MB. So a file that starts as its files do may be larger.
const (
	maxFileSize, maxWrittenSize = 256 << 20, 1280 << 20
	writtenStart                = "{\n  \"version\": "
)

var errTooLarge = errors.New("the file is past the limit of 256 MiB, or of 1,280 MiB for one that carom wrote")

// readText returns UTF-8. It refuses a workbook, a picture or a regular file that is too large by its start alone.
func readText(from io.Reader) ([]byte, error) {
	raw := bufio.NewReader(from)
	start, err := raw.Peek(len(writtenStart))
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if err := refuseForeign(start); err != nil {
		return nil, err
	}
	limit := int64(maxFileSize)
	if string(start) == writtenStart {
		limit = maxWrittenSize
	}
	var text bytes.Buffer
	if file, ok := from.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > limit {
				return nil, errTooLarge
			}
			text.Grow(int(info.Size()) + bytes.MinRead)
		}
	}
	decoded := transform.NewReader(raw, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	if _, err := text.ReadFrom(io.LimitReader(decoded, limit+1)); err != nil {
		return nil, err
	}
	if int64(text.Len()) > limit {
		return nil, errTooLarge
	}
	return text.Bytes(), nil
}
