package load

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

// figure has a hole, an island in it, and no symmetry.
var figure = []string{
	"#####..",
	"#...#..",
	"#.#.###",
	"#...#..",
	"#####.#",
}

// painted draws rows with squares of a side, and a margin of one square.
func painted(rows []string, side int, foreground, background color.Color) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, (len(rows[0])+2)*side, (len(rows)+2)*side))
	draw.Draw(picture, picture.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	for y, row := range rows {
		for x, cell := range row {
			if cell == '#' {
				draw.Draw(picture, image.Rect((x+1)*side, (y+1)*side, (x+2)*side, (y+2)*side), image.NewUniform(foreground), image.Point{}, draw.Src)
			}
		}
	}
	return picture
}

func enlarged(rows []string, side int) (large []string) {
	widen := strings.NewReplacer("#", strings.Repeat("#", side), ".", strings.Repeat(".", side))
	for _, row := range rows {
		large = append(large, slices.Repeat([]string{widen.Replace(row)}, side)...)
	}
	return large
}

func encoded(tb testing.TB, format string, picture image.Image) []byte {
	tb.Helper()
	var file bytes.Buffer
	var err error
	switch format {
	case "png":
		err = png.Encode(&file, picture)
	case "jpeg":
		err = jpeg.Encode(&file, picture, nil)
	case "gif":
		err = gif.Encode(&file, picture, nil)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

func wantRows(t *testing.T, file []byte, want []string) {
	t.Helper()
	if got, err := readPicture(bytes.NewReader(file)); err != nil || !slices.Equal(got, want) {
		t.Errorf("got the error %v and the rows\n%.2000s", err, strings.Join(got, "\n"))
	}
}

func TestWhatIsSolid(t *testing.T) {
	for name, c := range map[string]struct{ foreground, background color.Color }{
		"black on white":         {color.Black, color.White},
		"white on black":         {color.White, color.Black},
		"equally bright colours": {color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 130, 0, 255}},
		"faint on white":         {color.Gray{240}, color.White},
		"black on nothing":       {color.Black, color.Transparent},
		"see-through on nothing": {color.NRGBA{0, 0, 0, 80}, color.Transparent},
		"opaque on a haze":       {color.White, color.NRGBA{255, 255, 255, 60}},
		"black on nearly opaque": {color.Black, color.NRGBA{255, 255, 255, 250}},
	} {
		t.Run(name, func(t *testing.T) {
			wantRows(t, encoded(t, "png", painted(figure, 1, c.foreground, c.background)), figure)
		})
	}
}

func TestEachFormatGivesTheSameShape(t *testing.T) {
	for _, format := range []string{"png", "jpeg", "gif"} {
		// With squares of 5, the edges fall inside a JPEG's blocks, and ring.
		t.Run(format, func(t *testing.T) {
			wantRows(t, encoded(t, format, painted(figure, 5, color.Black, color.White)), enlarged(figure, 5))
		})
	}
	cutOut := image.NewPaletted(image.Rect(0, 0, 9, 7), color.Palette{color.Transparent, color.Black})
	draw.Draw(cutOut, cutOut.Rect, painted(figure, 1, color.Black, color.Transparent), image.Point{}, draw.Src)
	wantRows(t, encoded(t, "gif", cutOut), figure)
}

// onPlate cuts a picture to a square with corners of a radius, and shades what is clear in it from top to bottom.
func onPlate(picture *image.NRGBA, radius float64, top, bottom uint8) *image.NRGBA {
	const side = 120
	icon := image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			past := func(at int) float64 { return max(0, math.Abs(float64(at)+0.5-side/2)-side/2+radius) }
			cover := max(0, min(radius+0.5-math.Hypot(past(x), past(y)), 1))
			icon.SetNRGBA(x, y, color.NRGBA{20, uint8(int(top) + (int(bottom)-int(top))*y/side), 200, uint8(255 * cover)})
		}
	}
	draw.Draw(icon, picture.Rect.Add(image.Pt(24, 32)), picture, image.Point{}, draw.Over)
	return icon
}

func TestAnIconIsTheFigureOnItsPlate(t *testing.T) {
	white := painted(figure, 8, color.White, color.Transparent)
	for name, icon := range map[string]*image.NRGBA{
		"tiny corners":  onPlate(white, 3, 90, 90),
		"round corners": onPlate(white, 26, 90, 90),
		"a disc":        onPlate(painted(figure, 8, color.Black, color.Transparent), 60, 90, 90),
		"a gradient":    onPlate(white, 26, 20, 240),
	} {
		t.Run(name, func(t *testing.T) { wantRows(t, encoded(t, "png", icon), enlarged(figure, 8)) })
	}
}

func TestAPlateMayHaveAnyConvexShapeAndAnOutline(t *testing.T) {
	const side = 128
	// Each gives how far a point is inside the shape.
	for name, depth := range map[string]func(x, y float64) float64{
		"diamond":        func(x, y float64) float64 { return (64 - math.Abs(x) - math.Abs(y)) / math.Sqrt2 },
		"triangle":       func(x, y float64) float64 { return min(38-y, (y+62)*0.53-math.Abs(x)*0.85) },
		"disc":           func(x, y float64) float64 { return 64 - math.Hypot(x, y) },
		"rounded square": func(x, y float64) float64 { return 20 - math.Hypot(max(math.Abs(x)-44, 0), max(math.Abs(y)-44, 0)) },
	} {
		for _, outline := range []float64{0, 1, 4, 7} {
			icon := image.NewNRGBA(image.Rect(0, 0, side, side))
			for i := range side * side {
				inside := depth(float64(i%side)-63.5, float64(i/side)-63.5)
				face, cover := max(0, min(inside-outline+0.5, 1)), max(0, min(inside+0.5, 1))
				if outline == 0 {
					face = 1
				}
				icon.SetNRGBA(i%side, i/side, color.NRGBA{uint8(255 * face), uint8(220 * face), 0, uint8(255 * cover)})
			}
			black := painted(figure, 5, color.Black, color.Transparent)
			draw.Draw(icon, black.Rect.Add(image.Pt(42, 50)), black, image.Point{}, draw.Over)
			t.Run(fmt.Sprint(name, " ", outline), func(t *testing.T) { wantRows(t, encoded(t, "png", icon), enlarged(figure, 5)) })
		}
	}
}

func TestACutOutIsWholeWhateverItsColours(t *testing.T) {
	picture := painted(figure, 1, color.Black, color.Transparent)
	picture.Set(3, 3, color.White)
	wantRows(t, encoded(t, "png", picture), figure)

	halved := onPlate(&image.NRGBA{}, 60, 20, 20)
	for i := 0; i < len(halved.Pix)/2; i += 4 {
		halved.Pix[i] = 255
	}
	for name, picture := range map[string]*image.NRGBA{"shaded": onPlate(&image.NRGBA{}, 60, 20, 240), "halved": halved} {
		disc, err := readPicture(bytes.NewReader(encoded(t, "png", picture)))
		if err != nil || len(disc) != 120 || disc[60] != strings.Repeat("#", 120) || disc[0][0] != '.' {
			t.Errorf("a %s disc gave the error %v and the rows\n%s", name, err, strings.Join(disc, "\n"))
		}
	}
}

func TestAPaleColourBesideADarkOneIsSolid(t *testing.T) {
	picture := painted(figure, 1, color.Black, color.White)
	picture.Set(3, 3, color.Gray{190})
	wantRows(t, encoded(t, "png", picture), figure)
}

func TestTheBackgroundIsWhatMostOfTheBorderHas(t *testing.T) {
	rows := []string{"###..", "####.", ".###.", ".###.", "....#"} // most pixels are foreground, and so is the first
	wantRows(t, encoded(t, "png", painted(rows, 1, color.Black, color.White).SubImage(image.Rect(1, 1, 6, 6))), rows)
}

func TestALargePictureIsShrunkAndKeepsAHairline(t *testing.T) {
	picture := image.NewGray(image.Rect(0, 0, 4100, 20))
	for x := range 4096 {
		picture.Pix[picture.PixOffset(2+x, 2)] = 255
	}
	picture.Pix[picture.PixOffset(2+41, 2+11)] = 255
	open := strings.Repeat(".", 1024)
	wantRows(t, encoded(t, "png", picture), []string{strings.Repeat("#", 1024), open, open[:10] + "#" + open[11:]})
}

// withOrientation gives a JPEG Exif data, in which another tag comes first.
func withOrientation(file []byte, mark string, order binary.AppendByteOrder, value uint16) []byte {
	exif := order.AppendUint16(order.AppendUint32(order.AppendUint16([]byte("Exif\x00\x00"+mark), 42), 8), 2)
	for _, entry := range [][2]uint16{{0x100, 7}, {0x112, value}} {
		exif = order.AppendUint32(order.AppendUint16(order.AppendUint16(exif, entry[0]), 3), 1)
		exif = append(order.AppendUint16(exif, entry[1]), 0, 0)
	}
	return slices.Concat(file[:2], []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, exif, file[2:])
}

func TestAPhotographIsTurnedUpright(t *testing.T) {
	// How each orientation stores an F.
	for i, stored := range []string{
		"### #.. ##. #..", "### ..# .## ..#", "..# .## ..# ###", "#.. ##. #.. ###",
		"#### #.#. #...", "#... #.#. ####", "...# .#.# ####", "#### .#.# ...#",
	} {
		file := encoded(t, "jpeg", painted(strings.Fields(stored), 8, color.Black, color.White))
		want := enlarged([]string{"###", "#..", "##.", "#.."}, 8)
		wantRows(t, withOrientation(file, "II", binary.LittleEndian, uint16(i+1)), want)
		wantRows(t, withOrientation(file, "MM", binary.BigEndian, uint16(i+1)), want)
	}
}

// pngHeader is a file that ends where its pixels would begin.
func pngHeader(width, height uint32) []byte {
	chunk := append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32([]byte("IHDR"), width), height), 8, 0, 0, 0, 0)
	return binary.BigEndian.AppendUint32(append([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x0d"), chunk...), crc32.ChecksumIEEE(chunk))
}

func TestABadPictureIsRefusedWithItsCause(t *testing.T) {
	sound := encoded(t, "png", painted(figure, 4, color.Black, color.White))
	damaged := slices.Clone(sound)
	damaged[len(damaged)-13]++
	pinhole := painted([]string{strings.Repeat(".", 2046)}, 1, color.Black, color.Black)
	pinhole.Set(9, 1, color.Transparent)
	for want, file := range map[string][]byte{
		"no PNG, JPEG or GIF":        []byte("<svg/>"),
		"PNG is cut short":           pngHeader(10_000, 5_000),
		"10000 × 5001 pixels":        pngHeader(10_000, 5_001),
		"65535 × 65535 pixels":       []byte("GIF89a\xff\xff\xff\xff\x00\x00\x00"),
		"8192 × 8192 pixels":         []byte("\xff\xd8\xff\xc0\x00\x0b\x08\x20\x00\x20\x00\x01\x01\x11\x00\xff\xda\x00\x08"),
		"header is past the limit":   append([]byte("\xff\xd8"), make([]byte, maxHeader)...),
		"PNG cannot be read: invali": damaged,
		"all one colour":             encoded(t, "jpeg", painted(figure, 4, color.Gray{200}, color.Gray{202})),
		"all transparent":            encoded(t, "png", painted(figure, 4, color.Transparent, color.Transparent)),
		"all solid":                  encoded(t, "png", pinhole),
	} {
		if _, err := readPicture(bytes.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAHugePictureIsRefusedUnread(t *testing.T) {
	pixels := bytes.NewReader(make([]byte, 1<<20))
	_, err := readPicture(io.MultiReader(bytes.NewReader(pngHeader(20_000, 20_000)), pixels))
	if read := 1<<20 - pixels.Len(); err == nil || !strings.Contains(err.Error(), "50 million") || read > 8192 {
		t.Errorf("got the error %v after %d bytes", err, read)
	}
}

// Whatever loads must be a sound bitmap with something solid.
func FuzzPicture(f *testing.F) {
	picture := painted(figure, 2, color.Black, color.Transparent)
	f.Add(encoded(f, "png", picture))
	picture = painted(figure, 2, color.Black, color.White)
	f.Add(encoded(f, "gif", picture))
	f.Add(withOrientation(encoded(f, "jpeg", picture), "II", binary.LittleEndian, 6))
	f.Fuzz(func(t *testing.T, file []byte) {
		if size, _, _ := image.DecodeConfig(bytes.NewReader(file)); size.Width > 2048 || size.Height > 2048 {
			t.Skip("too slow to be worth a fuzzer's time")
		}
		rows, err := readPicture(bytes.NewReader(file))
		if err != nil {
			return
		}
		arena := sim.Vec{X: 800, Y: 600}
		_, err = sim.New(sim.State{Arena: arena, Obstacles: []sim.Obstacle{scene.FitBitmap(rows, arena)}})
		if err != nil || !strings.Contains(rows[0], "#") || !strings.Contains(rows[len(rows)-1], "#") {
			t.Errorf("got the error %v and the rows %.200q", err, rows)
		}
	})
}
