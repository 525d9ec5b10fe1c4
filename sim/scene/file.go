package scene

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/carom/sim"
)

// Format is a kind of file that holds a scene.
type Format string

// The formats that [ReadFile] tells apart.
const (
	FormatJSON    Format = "JSON"    // a scene file, and the only one that [Write] writes
	FormatAlgs4   Format = "algs4"   // a particle file of Sedgewick and Wayne's Algorithms
	FormatTabular Format = "tabular" // a table of balls, such as a CSV, with one on each row
	FormatXYZ     Format = "XYZ"     // plain or extended, as ASE and OVITO write it
)

// HasRows reports whether the format is a list of balls that takes the Arena and the Radius of its [Options].
func (f Format) HasRows() bool { return f == FormatTabular || f == FormatXYZ }

// Options change how a file is read. The zero value reads it as it is.
type Options struct {
	Settings []Setting // act as edits of the file would, in order
	Columns  Columns   // if any, the file is a table with no header
	Seed     *uint64   // of the fills; nil stands for 1

	// Only a table of balls and an XYZ file use these.
	Arena  sim.Vec // a side of 0 is made to enclose the balls
	Radius float64 // of every ball, unless it is 0
}

// File is a scene, and what was learnt in reading it. To use [File.Set] on a
// scene that was not read, give only the Scene.
type File struct {
	Scene
	Format   Format
	Warnings []string // about what was ignored or moved
	Seed     *uint64  // as in [Options], for fills that [File.Set] adds
	Filled   int      // how many balls, at the end of the list, fills have made

	ballLines []int32 // in a table, the line of each ball
	aliases   []alias // in a table
	hasClock  bool    // it gives a time, so it may be what a run has made
}

// ReadFile reads a scene file, an algs4 particle file, a table of balls or the last frame of an XYZ file, telling
// them apart by content. It turns fills into balls. It checks the form of the file, and [sim.State.ValidateGiven]
// if that gives no time; [sim.New] checks its physics.
func ReadFile(from io.Reader, options Options) (File, error) {
	file, err := readAny(from, options)
	if err == nil && !file.hasClock {
		err = file.Explain(file.State.ValidateGiven())
	}
	if err != nil {
		return File{}, err
	}
	return file, nil
}

func readAny(from io.Reader, options Options) (File, error) {
	stream, size, err := openText(from)
	if err != nil {
		return File{}, err
	}
	start, err := stream.Peek(tellingBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return File{}, err
	}
	if len(options.Columns.keys) == 0 {
		if startsAsXYZ(start) {
			return readXYZ(stream, options)
		}
		if err := refuseLAMMPS(start); err != nil {
			return File{}, err
		}
	}
	text, err := readWhole(stream, size)
	if err != nil {
		return File{}, err
	}
	return parse(text, options)
}

var errNotText = errors.New("this is not text in UTF-8, or in UTF-16 with a byte-order mark; save it as UTF-8 text, such as a CSV")

func parse(text []byte, options Options) (File, error) {
	r := newReader(input{text: text})
	r.skipSpace()
	first := r.peek()
	switch hasColumns := len(options.Columns.keys) > 0; {
	case r.err != nil:
		return File{}, r.err
	case r.atEnd():
		return File{}, errors.New("the file is empty")
	case slices.Contains(text[:min(len(text), 4)], 0):
		return File{}, errNotText
	case first == '{' && hasColumns:
		return File{}, errors.New("--columns is for a table of balls, but this is a scene file")
	case first == '{':
		r.settings = settingTree(options.Settings)
		d := r.document()
		file := File{Format: FormatJSON, Seed: options.Seed, hasClock: d.hasClock}
		err := r.complete(&file, d)
		file.Warnings = r.warnings
		return file, err
	case hasColumns:
		return readHeaderless(withNewlines(text), options)
	case startsNumber(first):
		file := File{Scene: readAlgs4(r.scanner), Format: FormatAlgs4, Seed: options.Seed}
		if r.err == nil {
			err := file.Set(options.Settings)
			return file, err
		}
	case slices.Contains(text[:min(len(text), 1024)], 0): // a table may yet have a stray one
		r.err = errNotText
	default:
		r.fail("this is no scene: a scene file starts with {, an algs4 file with a count, and a table has a header with x and y, "+
			"but this starts with %s; for a table with no such header, give --columns%s", r.describeNext(), searchLimit(text))
	}
	// A table's title may start with anything, even a number.
	text = withNewlines(text)
	table, header := findHeader(text)
	if header.line == 0 || startsWithCount(text) && strings.IndexAny(header.cells[0], "#/") == 0 { // a comment in a spoilt algs4 file
		return File{}, r.err
	}
	return readHeaded(table, header, options)
}

// Explain puts an error that [sim.New] gave for the file's state in the file's own terms:
// with the line of a table's ball, or with y up for algs4. It returns nil for nil.
func (f *File) Explain(err error) error {
	var invalid *sim.InvalidError
	switch {
	case err == nil:
	case f.Format == FormatAlgs4:
		return explainAlgs4(err, &f.State)
	case errors.As(err, &invalid) && invalid.Kind == sim.KindBall && len(f.ballLines) == len(f.State.Balls):
		for _, a := range f.aliases {
			err = a.explain(err, &f.State.Balls[invalid.Index])
		}
		if p := f.State.Balls[invalid.Index].Position; min(p.X, p.Y, p.Z) < 0 && f.Format == FormatXYZ {
			err = fmt.Errorf(`%w; if the box does not start at 0, add Origin="x y z" beside its Lattice`, err)
		} else if min(p.X, p.Y, p.Z) < 0 {
			err = fmt.Errorf("%w; without --arena, the balls are shifted into one that encloses them", err)
		}
		return fmt.Errorf("line %d, %w", f.ballLines[invalid.Index], err)
	}
	return err
}
