package live

import (
	"slices"

	"example.com/carom/sim"
)

// spareSnapshots is how many are kept that no client has.
const spareSnapshots = 2

// snapshot returns the world as it is now, in the memory of the freshest snapshot that no client has.
// Unless it is published, it is valid only until the next call.
func (s *Session) snapshot() *sim.Snapshot {
	var latest *sim.Snapshot
	if len(s.snapshots) > 0 {
		latest = s.snapshots[0]
	}
	var spares []*sim.Snapshot
	s.snapshots = slices.DeleteFunc(s.snapshots, func(snapshot *sim.Snapshot) bool {
		if s.isInUse(snapshot) {
			return false
		}
		spares = append(spares, snapshot)
		return len(spares) == 1 || len(spares) > spareSnapshots
	})
	next := append(spares, &sim.Snapshot{})[0]
	s.stage.World.Snapshot(next, latest)
	s.snapshots = slices.Insert(s.snapshots, 0, next)
	return next
}

func (s *Session) isInUse(snapshot *sim.Snapshot) bool {
	return slices.ContainsFunc(s.clients, func(client *Client) bool {
		client.lock.Lock()
		defer client.lock.Unlock()
		return client.newest != nil && client.newest.memory == snapshot || client.held != nil && client.held.memory == snapshot
	})
}
