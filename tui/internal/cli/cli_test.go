package cli

import (
	"bytes"
	"image"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"carom": func() { os.Exit(Main(os.Args[1:])) }})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		// status N ARGS... runs carom, and wants that exit status and one line of error.
		"status": func(ts *testscript.TestScript, _ bool, args []string) {
			err := ts.Exec("carom", args[1:]...)
			if said := ts.ReadFile("stderr"); err == nil || err.Error() != "exit status "+args[0] || strings.Count(said, "\n") != 1 {
				ts.Fatalf("got %v and %q, want status %s", err, said, args[0])
			}
		},
		// film FILE FRAMES X Y RGB wants so many frames, and about that colour, since balls are lit, at a pixel of the last.
		"film": func(ts *testscript.TestScript, _ bool, args []string) {
			film, err := gif.DecodeAll(strings.NewReader(ts.ReadFile(args[0])))
			ts.Check(err)
			number := func(i, base int) int {
				n, err := strconv.ParseInt(args[i], base, 32)
				ts.Check(err)
				return int(n)
			}
			last := film.Image[len(film.Image)-1]
			r, g, b, _ := last.At(number(2, 10), number(3, 10)).RGBA()
			rgb, miss := int(r>>8<<16|g>>8<<8|b>>8), 0
			for shift := 0; shift < 24; shift += 8 {
				off := rgb>>shift&255 - number(4, 16)>>shift&255
				miss = max(miss, off, -off)
			}
			// Smooth edges need shades between the ball's colour and the paper's.
			if len(film.Image) != number(1, 10) || miss > 32 || len(last.Palette) < 10 {
				ts.Fatalf("%d frames, %d colours, and %06x at the pixel", len(film.Image), len(last.Palette), rgb)
			}
		},
		// paint FILE ROW... writes a PNG that is black where a row has an x, and white elsewhere.
		"paint": func(ts *testscript.TestScript, _ bool, args []string) {
			picture := image.NewGray(image.Rect(0, 0, len(args[1]), len(args)-1))
			for i, pixel := range strings.Join(args[1:], "") {
				if pixel != 'x' {
					picture.Pix[i] = 255
				}
			}
			var file bytes.Buffer
			ts.Check(png.Encode(&file, picture))
			ts.Check(os.WriteFile(ts.MkAbs(args[0]), file.Bytes(), 0o666))
		},
		// leftovers wants no temporary file in the folder.
		"leftovers": func(ts *testscript.TestScript, _ bool, _ []string) {
			if found, _ := filepath.Glob(ts.MkAbs(".carom-*")); len(found) > 0 {
				ts.Fatalf("left %v", found)
			}
		},
	}})
}
