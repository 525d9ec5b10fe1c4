package term

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
)

// blotches is an image in colours that sixel's percentages hold exactly.
func blotches(random *rand.Rand, size image.Point) *image.Paletted {
	picture := image.NewPaletted(image.Rectangle{Max: size}, nil)
	for i := range 200 {
		picture.Palette = append(picture.Palette, color.RGBA{uint8(i % 6 * 51), uint8(i / 6 % 6 * 51), uint8(i/36) * 51, 255})
	}
	picture.Palette[0] = color.RGBA{255, 255, 255, 255}
	for range 2000 {
		x, y := random.IntN(size.X), random.IntN(size.Y)
		fillRect(picture, image.Rect(x, y, x+1+random.IntN(9), y+1+random.IntN(9)), uint8(random.IntN(200)))
	}
	return picture
}

func TestImagesShowExactlyWhereNoTextCoversThem(t *testing.T) {
	for _, graphics := range []Graphics{Kitty, Sixel} {
		random := rand.New(rand.NewPCG(1, 1))
		s := NewScreen(Profile{Depth: TrueColor, Graphics: graphics, CellWidth: cellWidth, CellHeight: cellHeight}, 110, 6)
		v := newEmulator(t, 110, 6)
		wide, narrow, dialog := image.Rect(1, 1, 109, 6), image.Rect(2, 0, 30, 4), image.Rect(5, 2, 12, 4)
		var picture *image.Paletted
		for frame, step := range []struct {
			pane, text image.Rectangle
			isNew      bool
		}{{wide, image.Rectangle{}, true}, {wide, dialog, false}, {wide, dialog, true}, {wide, image.Rectangle{}, false}, {narrow, dialog, true}, {narrow, narrow, false}, {wide, dialog, true}, {}} {
			format := s.FitImage(step.pane)
			if step.isNew {
				picture = blotches(random, format.Size)
			}
			compose := func() []byte {
				s.Clear()
				if !format.Cells.Empty() {
					s.SetImage(format.Cells, picture)
				}
				for i := range step.text.Dx() * step.text.Dy() {
					s.SetContent(step.text.Min.X+i%step.text.Dx(), step.text.Min.Y+i/step.text.Dx(), rune(" x"[i%2]), nil, tcell.StyleDefault)
				}
				return s.AppendFrame(nil)
			}
			v.play(string(compose()))
			corner := pixelsOf(format.Cells).Min
			for i := range len(v.sixels.Pix) / 4 {
				p, want := image.Pt(i%v.sixels.Rect.Dx(), i/v.sixels.Rect.Dx()), color.Color(color.RGBA{})
				if in := p.Sub(corner); in.In(image.Rectangle{Max: format.Size}) && !p.In(pixelsOf(step.text)) &&
					(graphics == Sixel || picture.ColorIndexAt(in.X, in.Y) != 0) {
					want = picture.At(in.X, in.Y)
				}
				if got := v.at(p.X, p.Y); got != want {
					t.Fatalf("protocol %d, frame %d: %v is %v, want %v", graphics, frame, p, got, want)
				}
			}
			if again := compose(); len(again) > 0 || len(v.placed) > 1 {
				t.Fatalf("protocol %d, frame %d: %d images, and %d bytes for no change", graphics, frame, len(v.placed), len(again))
			}
		}
	}
}

func TestAnImageIsBoundedAndKeepsItsShape(t *testing.T) {
	for _, graphics := range []Graphics{Kitty, Sixel} {
		s := NewScreen(Profile{Graphics: graphics, CellWidth: maxCellSide, CellHeight: maxCellSide}, 320, 100)
		f := s.FitImage(image.Rect(0, 0, 320, 100))
		stretch := float64(f.Size.X*f.Cells.Dy()) / float64(f.Size.Y*f.Cells.Dx())
		if pixels := f.Size.X * f.Size.Y; pixels > 1<<21 || pixels < 1<<20 || stretch < 0.99 || stretch > 1.01 {
			t.Errorf("protocol %d has the format %+v", graphics, f)
		}
	}
}

func TestASmallImageIsStretchedForSixel(t *testing.T) {
	var to image.Paletted
	stretch(&to, &image.Paletted{Pix: []uint8{1, 2, 3, 4}, Stride: 2, Rect: image.Rect(0, 0, 2, 2)}, image.Pt(4, 4))
	if want := []uint8{1, 1, 2, 2, 1, 1, 2, 2, 3, 3, 4, 4, 3, 3, 4, 4}; !bytes.Equal(to.Pix, want) {
		t.Errorf("got %v, want %v", to.Pix, want)
	}
}

// recorder is a remote terminal that also plays what it is sent.
type recorder struct {
	*remote
	*emulator
}

func (r recorder) Write(p []byte) (int, error) {
	r.with(func() {
		if _, frame, isFrame := strings.Cut(string(p), beginFrame); isFrame || bytes.Contains(p, []byte(leave)) {
			r.play(cmp.Or(frame, string(p)))
		}
	})
	return r.remote.Write(p)
}

func TestLeavingRemovesTheImage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tty := recorder{&remote{answers: plainest, input: make(chan string, 9), drained: make(chan struct{})}, newEmulator(t, 80, 24)}
		terminal, err := Open(tty, Profile{Depth: TrueColor, Graphics: Kitty})
		if err != nil {
			t.Fatal(err)
		}
		for terminal.Delay() > 0 {
			_, _ = terminal.Wait(t.Context(), nil, time.Millisecond)
		}
		format := terminal.FitImage(image.Rect(0, 0, 9, 9))
		terminal.SetImage(format.Cells, blotches(rand.New(rand.NewPCG(1, 1)), format.Size))
		terminal.Flush()
		synctest.Wait()
		shown := len(tty.placed)
		terminal.Close(t.Context())
		if shown != 1 || len(tty.placed) != 0 {
			t.Errorf("%d images were shown, and %d are left", shown, len(tty.placed))
		}
	})
}
