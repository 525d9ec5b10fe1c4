package scene

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"strings"

	"golang.org/x/image/colornames"
)

// ParseColor reads a CSS colour name, #rrggbb or #rgb.
func ParseColor(text string) (color.RGBA, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	if name == "rebeccapurple" { // the one CSS name that is newer than the package's list
		name = "#663399"
	}
	if c, ok := colornames.Map[name]; ok {
		return c, nil
	}
	digits, isHex := strings.CutPrefix(name, "#")
	if !isHex {
		advice := "use #rrggbb or a CSS name"
		if near, found := Nearest(name, colornames.Names); found {
			advice += " such as " + quote(near)
		}
		return color.RGBA{}, fmt.Errorf("%s is not a colour; %s", quote(text), advice)
	}
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if rgb, err := hex.DecodeString(digits); err == nil && len(rgb) == 3 {
		return color.RGBA{rgb[0], rgb[1], rgb[2], 255}, nil
	}
	return color.RGBA{}, fmt.Errorf("%s is not a colour; write it as #rrggbb", quote(text))
}

var aColor = scalar(func(r *reader, label string) color.RGBA {
	c, err := ParseColor(string(r.rawText(label)))
	if err != nil {
		r.fail("%v", err)
	}
	return c
}, func(w *writer, c color.RGBA) { w.put(`"#` + hex.EncodeToString([]byte{c.R, c.G, c.B}) + `"`) })
