package sshd

import (
	"fmt"
	"sync"
)

// sessionSlots counts the visitors who have a screen.
type sessionSlots struct {
	capacity, maxPerSubnet int

	lock     sync.Mutex
	taken    int
	bySubnet map[subnet]int
}

// take claims a slot, or says why there is none.
func (p *sessionSlots) take(from subnet) error {
	p.lock.Lock()
	defer p.lock.Unlock()
	switch {
	case p.taken >= p.capacity:
		return fmt.Errorf("the server is full, with %d visitors; try again later", p.capacity)
	case p.bySubnet[from] >= p.maxPerSubnet:
		return fmt.Errorf("too many visitors from your address: the limit is %d; try again later, or ask the host to raise --max-per-address", p.maxPerSubnet)
	}
	p.taken++
	p.bySubnet[from]++
	return nil
}

func (p *sessionSlots) release(from subnet) {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.taken--
	p.bySubnet[from]--
	if p.bySubnet[from] == 0 {
		delete(p.bySubnet, from)
	}
}
