package live

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/carom/tui/internal/edit"
)

const (
	// A client's waiting commands are dropped once they have fallen this far
	// behind: the repeats of one held key, or else all that may be.
	repeatsBehind, allBehind = 100 * time.Millisecond, time.Second

	mostWaiting = 1024
)

var errBehind = errors.New("the world cannot keep up, so some keys were dropped")

// priority says what a command may do to those that were sent before it.
type priority int

const (
	normal      priority = iota
	undroppable          // keeps its place, and is never dropped
	urgent               // goes ahead of them, if they take long
	clearing             // drops them, since it would leave nothing of them
)

type command struct {
	key      string // the same for commands that repeat each other
	repeats  edit.Repeats
	priority priority
	times    int
	run      func(s *Session, times int) error
}

// backlog is one client's waiting commands.
type backlog struct {
	client  *Client
	waiting []command

	// Work since none was waiting: in all, and on the latest key's repeats.
	spent, spentOnRepeats time.Duration
	lastKey               string
}

// inbox holds commands until the session takes them. Sending never waits.
type inbox struct {
	lock     sync.Mutex
	backlogs []*backlog // of the clients that have one
	urgent   atomic.Int32
	arrived  chan struct{}
}

func (in *inbox) send(client *Client, c command) {
	in.lock.Lock()
	defer in.lock.Unlock()
	at := slices.IndexFunc(in.backlogs, func(b *backlog) bool { return b.client == client })
	if at < 0 {
		at, in.backlogs = len(in.backlogs), append(in.backlogs, &backlog{client: client})
	}
	in.backlogs[at].add(c)
	in.countUrgent()
	select {
	case in.arrived <- struct{}{}:
	default:
	}
}

func (b *backlog) add(c command) {
	c.times = 1
	if last := len(b.waiting) - 1; last >= 0 && c.key != "" && b.waiting[last].key == c.key && c.repeats != edit.Droppable {
		if c.repeats == edit.Summed {
			c.times += b.waiting[last].times
		}
		b.waiting = b.waiting[:last]
	}
	if len(b.waiting) < mostWaiting || c.priority != normal && len(b.waiting) < 2*mostWaiting {
		b.waiting = append(b.waiting, c)
	}
}

func isUrgent(c command) bool { return c.priority >= urgent }

func (in *inbox) countUrgent() {
	count := int32(0)
	for _, b := range in.backlogs {
		if slices.ContainsFunc(b.waiting, isUrgent) {
			count++
		}
	}
	in.urgent.Store(count)
}

// take returns the next command of the client that has had the least work done.
// In a hurry it returns only an urgent one, from wherever it stands.
func (in *inbox) take(hurried bool) (from *backlog, c command, ok bool) {
	in.lock.Lock()
	defer in.lock.Unlock()
	in.backlogs = slices.DeleteFunc(in.backlogs, func(b *backlog) bool { return len(b.waiting) == 0 })
	for _, b := range in.backlogs {
		if (from == nil || b.spent < from.spent) && (!hurried || slices.ContainsFunc(b.waiting, isUrgent)) {
			from = b
		}
	}
	if from == nil {
		return nil, c, false
	}
	at := 0
	if hurried {
		at = slices.IndexFunc(from.waiting, isUrgent)
	}
	c = from.waiting[at]
	earlier := from.waiting[:at:at]
	if c.priority == clearing {
		earlier = slices.DeleteFunc(earlier, isDroppable)
	}
	from.waiting = append(earlier, from.waiting[at+1:]...)
	in.countUrgent()
	return from, c, true
}

func isDroppable(c command) bool { return c.priority == normal }

// charge notes what a command cost, and drops what has fallen too far behind.
// It reports whether that was more than the repeats of a held key.
func (in *inbox) charge(b *backlog, c command, cost time.Duration) (dropped bool) {
	in.lock.Lock()
	defer in.lock.Unlock()
	if c.key != b.lastKey {
		b.lastKey, b.spentOnRepeats = c.key, 0
	}
	b.spent, b.spentOnRepeats = b.spent+cost, b.spentOnRepeats+cost
	if c.repeats == edit.Droppable && c.key != "" && b.spentOnRepeats > repeatsBehind {
		for len(b.waiting) > 0 && b.waiting[0].key == c.key {
			b.waiting = b.waiting[1:]
		}
	}
	if before := len(b.waiting); b.spent > allBehind && before > 1 {
		b.waiting, b.spent = slices.DeleteFunc(b.waiting, func(c command) bool { return isDroppable(c) && c.repeats == edit.Droppable }), 0
		return len(b.waiting) < before
	}
	return false
}

func (in *inbox) isEmpty() bool {
	in.lock.Lock()
	defer in.lock.Unlock()
	return !slices.ContainsFunc(in.backlogs, func(b *backlog) bool { return len(b.waiting) > 0 })
}
