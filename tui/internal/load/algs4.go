package load

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/plain"
)

// formatWatcher tells the formats apart as a scene is read: one that loads and has no { is algs4.
type formatWatcher struct {
	from     io.Reader
	sawBrace bool
}

func (w *formatWatcher) Read(p []byte) (int, error) {
	n, err := w.from.Read(p)
	w.sawBrace = w.sawBrace || bytes.IndexByte(p[:n], '{') >= 0
	return n, err
}

// Stat and Close make it an fs.File, so that a huge file is still refused unread.
func (w *formatWatcher) Stat() (fs.FileInfo, error) {
	if file, ok := w.from.(fs.File); ok {
		return file.Stat()
	}
	return nil, errors.ErrUnsupported
}

func (w *formatWatcher) Close() error { return nil }

// explainAlgs4 puts an error about a state's physics in the terms of the file that it came from.
func explainAlgs4(err error, state *sim.State) error {
	var invalid *sim.InvalidError
	if errors.As(err, &invalid) && invalid.Kind == sim.KindBall {
		if y := state.Balls[invalid.Index].Position.Y; y < 0 || y > state.Arena.Y {
			// Reading turned y over.
			outside := fmt.Errorf("y is %s, outside the arena (%s to 1)", plain.Number(1-y, 12), plain.Number(1-state.Arena.Y, 12))
			err = &sim.InvalidError{Kind: sim.KindBall, Index: invalid.Index, Err: outside}
		}
	}
	return fmt.Errorf("%w (read as an algs4 file, because it starts with a number)", err)
}
