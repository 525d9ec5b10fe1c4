package sshd

import (
	"fmt"
	"sync"
)

// places counts the visitors who have a screen.
type places struct {
	most, mostPerOrigin int

	lock     sync.Mutex
	taken    int
	byOrigin map[origin]int
}

// take claims a place, or says why there is none.
func (p *places) take(from origin) error {
	p.lock.Lock()
	defer p.lock.Unlock()
	switch {
	case p.taken >= p.most:
		return fmt.Errorf("the server is full, with %d visitors; try again later", p.most)
	case p.byOrigin[from] >= p.mostPerOrigin:
		return fmt.Errorf("too many visitors from your address: the limit is %d; try again later, or ask the host to raise --max-per-address", p.mostPerOrigin)
	}
	p.taken++
	p.byOrigin[from]++
	return nil
}

func (p *places) release(from origin) {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.taken--
	p.byOrigin[from]--
	if p.byOrigin[from] == 0 {
		delete(p.byOrigin, from)
	}
}
