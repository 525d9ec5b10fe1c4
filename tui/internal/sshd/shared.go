package sshd

import (
	"context"
	"sync"

	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/ui"
)

// sharedWorld starts with its first visitor, and afresh after a fault.
type sharedWorld struct {
	ctx     context.Context
	running *sync.WaitGroup

	lock    sync.Mutex
	session *live.Session
	ended   context.Context
}

func (w *sharedWorld) get(spec func() edit.SceneSpec, options live.Options) (*live.Session, context.Context, error) {
	w.lock.Lock()
	defer w.lock.Unlock()
	if w.session == nil || w.ended.Err() != nil {
		session, err := live.New(spec(), 1, options)
		if err != nil {
			return nil, nil, err
		}
		ended, end := context.WithCancelCause(w.ctx)
		w.running.Go(func() { end(ui.RunSession(ended, session)) })
		w.session, w.ended = session, ended
	}
	return w.session, w.ended, nil
}
