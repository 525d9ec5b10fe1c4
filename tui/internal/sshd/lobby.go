package sshd

import (
	"errors"
	"slices"
	"sync"
	"time"
)

var (
	errCrowded       = errors.New("too many connections; try again later")
	errCrowdedOrigin = errors.New("too many connections from your address; try again later")
)

// lobby bounds the connections that have no screen. When it is full an older one
// goes, and not the newcomer, or idle connections could keep everyone out.
type lobby struct {
	most, mostPerOrigin int
	grace               time.Duration // for which a connection does not give way to another from its address

	lock    sync.Mutex
	waiting []waiter // oldest first
}

type waiter struct {
	*connection
	since time.Time
}

func (l *lobby) enter(newcomer *connection) {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.waiting = append(l.waiting, waiter{newcomer, time.Now()})
	counts, highest := map[origin]int{}, 0
	for _, w := range l.waiting {
		counts[w.origin]++
		highest = max(highest, counts[w.origin])
	}
	// The oldest from the busiest address, so that a flood evicts only itself.
	oldest := slices.IndexFunc(l.waiting, func(w waiter) bool { return counts[w.origin] == highest })
	switch {
	case highest > l.mostPerOrigin && time.Since(l.waiting[oldest].since) < l.grace:
		l.evict(len(l.waiting)-1, errCrowdedOrigin)
	case highest > l.mostPerOrigin:
		l.evict(oldest, errCrowdedOrigin)
	case len(l.waiting) > l.most:
		l.evict(oldest, errCrowded)
	}
}

func (l *lobby) evict(i int, reason error) {
	l.waiting[i].interrupt(reason)
	l.waiting = slices.Delete(l.waiting, i, i+1)
}

// leave reports whether the connection was here.
func (l *lobby) leave(c *connection) bool {
	l.lock.Lock()
	defer l.lock.Unlock()
	i := slices.IndexFunc(l.waiting, func(w waiter) bool { return w.connection == c })
	if i >= 0 {
		l.waiting = slices.Delete(l.waiting, i, i+1)
	}
	return i >= 0
}
