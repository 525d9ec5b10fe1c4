package sshd

import (
	"errors"
	"slices"
	"sync"
	"time"
)

var (
	errTooManyHandshakes = errors.New("too many connections; try again later")
	errTooManyFromSubnet = errors.New("too many connections from your address; try again later")
)

// handshakePool bounds the connections that have no screen. When it is full an older one
// goes, and not the newcomer, or idle connections could keep everyone out.
type handshakePool struct {
	capacity, maxPerSubnet int
	grace                  time.Duration // for which a connection does not give way to another from its address

	lock    sync.Mutex
	waiting []pendingHandshake // oldest first
}

type pendingHandshake struct {
	*connection
	since time.Time
}

func (p *handshakePool) enter(newcomer *connection) {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.waiting = append(p.waiting, pendingHandshake{newcomer, time.Now()})
	counts, highest := map[subnet]int{}, 0
	for _, w := range p.waiting {
		counts[w.subnet]++
		highest = max(highest, counts[w.subnet])
	}
	// The oldest from the busiest address, so that a flood evicts only itself.
	oldest := slices.IndexFunc(p.waiting, func(w pendingHandshake) bool { return counts[w.subnet] == highest })
	switch {
	case highest > p.maxPerSubnet && time.Since(p.waiting[oldest].since) < p.grace:
		p.evict(len(p.waiting)-1, errTooManyFromSubnet)
	case highest > p.maxPerSubnet:
		p.evict(oldest, errTooManyFromSubnet)
	case len(p.waiting) > p.capacity:
		p.evict(oldest, errTooManyHandshakes)
	}
}

func (p *handshakePool) evict(i int, reason error) {
	p.waiting[i].interrupt(reason)
	p.waiting = slices.Delete(p.waiting, i, i+1)
}

// leave reports whether the connection was here.
func (p *handshakePool) leave(c *connection) bool {
	p.lock.Lock()
	defer p.lock.Unlock()
	i := slices.IndexFunc(p.waiting, func(w pendingHandshake) bool { return w.connection == c })
	if i >= 0 {
		p.waiting = slices.Delete(p.waiting, i, i+1)
	}
	return i >= 0
}
