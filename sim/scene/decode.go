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
)

// Whatever [Write] wrote must load, and a million balls with every key take over 500 MB.
// So a file that starts as its files do may be larger than another.
const (
	maxFileSize, maxWrittenSize = 256 << 20, 1 << 30
	writtenStart                = "{\n  \"version\": "
)

var errTooLarge = errors.New("the file is past the limit of 256 MiB, or of 1 GiB for one that carom wrote")

// readAll refuses a regular file that is too large by its start alone.
func readAll(r io.Reader) ([]byte, error) {
	var buffer bytes.Buffer
	if _, err := io.CopyN(&buffer, r, int64(len(writtenStart))); errors.Is(err, io.EOF) {
		return buffer.Bytes(), nil
	} else if err != nil {
		return nil, err
	}
	limit := int64(maxFileSize)
	if buffer.String() == writtenStart {
		limit = maxWrittenSize
	}
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > limit {
				return nil, errTooLarge
			}
			buffer.Grow(int(info.Size()) + bytes.MinRead)
		}
	}
	if _, err := buffer.ReadFrom(io.LimitReader(r, limit)); err != nil {
		return nil, err
	}
	if int64(buffer.Len()) > limit {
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
