package neighbour

import "example.com/carom/sim/internal/model"

// drives is what is known of the driven compounds that can reach a member.
type drives struct {
	near   model.DriveSet
	speed  float64 // the top one of their shapes, in this step
	leeway float64 // how much farther they can go before the pairs must be listed again
}

// Advance notes that a share of the last step has passed, and brought the scenery to its clock. It
// returns the clock's Elapsed at which a drive that can reach a member next changes.
func (l *List) Advance(share, length float64) (until float64) {
	l.drives.leeway -= float64(l.drives.speed * share * length)
	l.drives.speed, until = l.scenery.TopSpeed(l.drives.near)
	return until
}

// DriveSpeed is the top speed of those drives.
func (l *List) DriveSpeed() float64 { return l.drives.speed }

// ChangeScenery notes that the scenery has been replaced.
func (l *List) ChangeScenery() {
	l.upkeep.stale = true
	l.findDrives()
}

func (l *List) findDrives() {
	l.drives.near = model.DriveSet{}
	for i := 0; i < len(l.store.Members) && l.scenery.HasDrives(); i++ {
		l.markDrives(int32(i))
	}
}

// markDrives allows for the member's next anchor as well as this one.
func (l *List) markDrives(i int32) {
	if m := &l.store.Members[i]; l.scenery.HasDrives() && !m.Gone {
		shape := l.store.ShapeOf(i)
		l.scenery.MarkDrives(&l.drives.near, m.Anchor, shape.Radius+shape.Half.Len()+float64(2*Skin*m.Size))
	}
}

// sceneryMargin is the gap from a member's anchor within which scenery is listed.
func (l *List) sceneryMargin(i int32) float64 {
	return float64(Skin*l.store.Members[i].Size) + l.upkeep.leeway
}
