package cli

import (
	"cmp"
	"context"
	"io"
	"os"
	"sync"

	"example.com/carom/tui/internal/atomicfile"
)

// outputFiles are what a run has open. No file takes its place until all are written.
type outputFiles struct {
	streams []stream

	// The lock lets discard run while the run itself is blocked. It is never held over a stream.
	lock      sync.Mutex
	pending   []*atomicfile.File
	committed bool
}

// stream is an output that is written as the run goes.
type stream struct{ file *os.File }

func (s stream) Write(p []byte) (int, error) {
	n, err := s.file.Write(p)
	return n, cannotWrite(s.file.Name(), err)
}

func (f *outputFiles) open(ctx context.Context, d *destination) (io.Writer, error) {
	if d.isStream() {
		file, err := d.openStream()
		if err != nil {
			return nil, cannotWrite(d.path, err)
		}
		f.streams = append(f.streams, stream{file})
		return stream{file}, nil
	}
	f.lock.Lock()
	defer f.lock.Unlock()
	if ctx.Err() != nil {
		return nil, errInterrupted
	}
	file, err := atomicfile.Create(d.path, 0o666)
	if err != nil {
		return nil, err
	}
	f.pending = append(f.pending, file)
	return file, nil
}

// commit puts all the files in place, or none if the context has ended.
func (f *outputFiles) commit(ctx context.Context) error {
	if err := f.closeStreams(); err != nil {
		return err
	}
	for _, file := range f.pending {
		if err := file.Sync(); err != nil {
			return err
		}
	}
	f.lock.Lock()
	defer f.lock.Unlock()
	if ctx.Err() != nil {
		return errInterrupted
	}
	for _, file := range f.pending {
		if err := file.Commit(); err != nil {
			return err
		}
		f.committed = true
	}
	return nil
}

func (f *outputFiles) closeStreams() (first error) {
	for _, s := range f.streams {
		err := s.file.Close()
		first = cmp.Or(first, cannotWrite(s.file.Name(), err))
	}
	f.streams = nil
	return first
}

// discard removes the files that are not in place, and says whether any is.
// It alone may be called from another goroutine.
func (f *outputFiles) discard() (committed bool) {
	f.lock.Lock()
	defer f.lock.Unlock()
	for _, file := range f.pending {
		file.Discard()
	}
	return f.committed
}
