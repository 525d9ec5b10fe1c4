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

const maxFileSize = 256 << 20

var errTooLarge = errors.New("the file is past the limit of 256 MiB")

// readAll refuses a regular file that is too large without reading it.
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
