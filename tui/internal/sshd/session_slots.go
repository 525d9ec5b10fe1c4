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
func (s *sessionSlots) take(from subnet) error {
	s.lock.Lock()
	defer s.lock.Unlock()
	switch {
	case s.taken >= s.capacity:
		return fmt.Errorf("the server is full, with %d visitors; try again later", s.capacity)
	case s.bySubnet[from] >= s.maxPerSubnet:
		return fmt.Errorf("too many visitors from your address: the limit is %d; try again later, or ask the host to raise --max-per-address", s.maxPerSubnet)
	}
	s.taken++
	s.bySubnet[from]++
	return nil
}

func (s *sessionSlots) release(from subnet) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.taken--
	s.bySubnet[from]--
	if s.bySubnet[from] == 0 {
		delete(s.bySubnet, from)
	}
}
