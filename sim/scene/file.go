package scene

import (
	"errors"
	"fmt"
	"io"

	"example.com/carom/sim"
)

// Format is a kind of file that holds a scene.
type Format string

// The formats that [ReadFile] tells apart.
const (
	FormatJSON  Format = "JSON"
	FormatAlgs4 Format = "algs4"
	FormatTable Format = "table"
)

// Options change how a file is read.
type Options struct {
	Settings []Setting // act as edits of the file would, in order
	Columns  Columns   // if any, the file is a table with no header

	// Only a table of balls uses these.
	Arena  sim.Vec // a side of 0 is made to enclose the balls
	Radius float64 // of every ball, unless it is 0
}

// File is a scene, and what was learnt in reading it.
type File struct {
	Scene
	Format   Format
	Warnings []string // about what was ignored

	ballLines []int32 // in a table, the line of each ball
}

// ReadFile is [Read] with options.
func ReadFile(from io.Reader, options Options) (File, error) {
	raw, err := readAll(from)
	if err != nil {
		return File{}, err
	}
	text, err := toUTF8(raw)
	if err != nil {
		return File{}, err
	}
	file, err := parse(text, options)
	if err != nil {
		return File{}, err
	}
	return file, nil
}

func parse(text []byte, options Options) (File, error) {
	r := newReader(input{text: text})
	first := r.peek()
	switch hasColumns := len(options.Columns.keys) > 0; {
	case r.err != nil:
		return File{}, r.err
	case r.atEnd():
		return File{}, errors.New("the file is empty")
	case first == '{' && hasColumns:
		return File{}, errors.New("--columns is for a table of balls, but this is a scene file")
	case first == '{':
		r.patch = patchOf(options.Settings)
		scene := r.scene()
		return File{Scene: scene, Format: FormatJSON, Warnings: r.warnings}, r.err
	case hasColumns:
		return readHeadless(withNewlines(text), options)
	case startsNumber(first):
		if file := (File{Scene: readAlgs4(r.scanner), Format: FormatAlgs4}); r.err == nil {
			err := file.Set(options.Settings)
			return file, err
		}
	default:
		r.fail("this is no scene: a scene file starts with {, an algs4 file with a count, and a table has a header with x and y, "+
			"but this starts with %s; for a table with no such header, give --columns", r.next())
	}
	// A table's title may start with anything, even a number.
	text = withNewlines(text)
	head, found := findHeader(text)
	if !found || startsNumber(first) && head.couldBeAlgs4Comment(text) {
		return File{}, r.err
	}
	return readHeaded(text, head, options)
}

// Explain puts an error that [sim.New] gave for the file's state in the file's own terms.
func (f *File) Explain(err error) error {
	var invalid *sim.InvalidError
	switch {
	case err == nil:
	case f.Format == FormatAlgs4:
		return explainAlgs4(err, &f.State)
	case errors.As(err, &invalid) && invalid.Kind == sim.KindBall && len(f.ballLines) == len(f.State.Balls):
		return fmt.Errorf("line %d, %w", f.ballLines[invalid.Index], err)
	}
	return err
}
