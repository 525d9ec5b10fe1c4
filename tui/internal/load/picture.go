package load

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"strings"

	"github.com/disintegration/imaging"
)

const (
	maxPixels = 50_000_000

	// maxHeader bounds what is kept while looking for the size. A JPEG may put thumbnails and profiles before it.
	maxHeader = 32 << 20
)

// Picture reads a PNG, a JPEG or a GIF's first frame, and returns what is solid in it as the rows of a bitmap.
func Picture(path string) ([]string, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder, not a picture", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, cmp.Or(errors.Unwrap(err), err))
	}
	defer file.Close() //nolint:errcheck // it was only read
	rows, err := readPicture(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return rows, nil
}

// readPicture never seeks, so a pipe will do.
func readPicture(from io.Reader) ([]string, error) {
	var header bytes.Buffer
	size, format, err := image.DecodeConfig(io.TeeReader(io.LimitReader(from, maxHeader), &header))
	switch {
	case format == "bmp" || format == "tiff": // imaging registers these too, and carom is fuzzed on neither
		return nil, explainDecoding(image.ErrFormat, format)
	case err != nil && header.Len() == maxHeader:
		return nil, errors.New("the picture's header is past the limit of 32 MiB")
	case err != nil:
		return nil, explainDecoding(err, format)
	case float64(size.Width)*float64(size.Height) > maxPixels:
		return nil, fmt.Errorf("the picture's %d × %d pixels are past the limit of 50 million", size.Width, size.Height)
	}
	picture, err := imaging.Decode(io.MultiReader(&header, from), imaging.AutoOrientation(true))
	if err != nil {
		return nil, explainDecoding(err, format)
	}
	pixels, ok := picture.(image.RGBA64Image)
	if !ok || picture.Bounds().Empty() {
		return nil, errors.New("the picture has no pixels")
	}
	shape, err := silhouetteOf(pixels)
	if err != nil {
		return nil, err
	}
	return shape.rows()
}

func explainDecoding(err error, format string) error {
	switch {
	case errors.Is(err, image.ErrFormat):
		return errors.New("this is no PNG, JPEG or GIF")
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("the %s is cut short", strings.ToUpper(format))
	}
	return fmt.Errorf("the %s cannot be read: %s", strings.ToUpper(format), strings.TrimPrefix(err.Error(), format+": "))
}
