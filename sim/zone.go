package sim

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"slices"
	"unicode/utf8"
	"unsafe"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Zone is a box or a circle that counts the balls whose centres enter it. It
// runs through the whole depth, and nothing bounces off it.
type Zone struct {
	Name          string     // at most 200 characters; it may be empty
	Position      Vec        // length; a box's top left corner, or a circle's centre
	Width, Height float64    // lengths, of a box
	Radius        float64    // length; above 0 makes it a circle
	Drain         bool       // it removes a ball as it enters
	Color         color.RGBA // the zero value leaves the choice to whoever draws it
}

// ZoneCount is what a zone has counted.
type ZoneCount struct {
	Inside  int   // balls, now
	Entered int64 // entries since New, or since the zone last changed its place or size
}

const maxName = 200 // characters

func (s *State) validateZone(z *Zone) error {
	if length := utf8.RuneCountInString(z.Name); length > maxName {
		return fmt.Errorf("its name has %d characters, past the limit of %d", length, maxName)
	}
	place := cmp.Or(bounded("x", z.Position.X), bounded("y", z.Position.Y), within("z", z.Position.Z, 0, 0))
	switch {
	case z.Radius == 0:
		return cmp.Or(place, s.validateSize("width", z.Width), s.validateSize("height", z.Height))
	case z.Width != 0 || z.Height != 0:
		return errors.New("it may have a radius, or a width and a height, but not both")
	}
	return cmp.Or(place, s.validateSize("radius", z.Radius))
}

// Contains reports whether a point is inside. One on the edge between two boxes is in the right or the lower one.
func (z *Zone) Contains(p Vec) bool {
	zone := z.region()
	return zone.Contains(geom.Vec(p))
}

func (z *Zone) region() model.Zone {
	if z.Radius > 0 {
		return model.Zone{Region: geom.Region{Centre: geom.Vec(z.Position), Radius: z.Radius}, IsDrain: z.Drain}
	}
	return model.Zone{Region: geom.Region{Box: boundsOf(z.Position, z.Position.Add(Vec{X: z.Width, Y: z.Height}))}, IsDrain: z.Drain}
}

type zoneKind struct{}

func (zoneKind) count(s *State) int { return len(s.Zones) }
func (zoneKind) validate(s *State) error {
	return validateList(KindZone, s.Zones, MaxZones, s.validateZone)
}
func (zoneKind) unshare(s *State)            { s.Zones = slices.Clone(s.Zones) }
func (zoneKind) load(w *World, s *State)     { w.zones, s.Zones = w.rebuiltZones(s.Zones), nil }
func (zoneKind) numbers(w *World) numberList { return &w.zones }
func (zoneKind) footprint(w *World) int      { return int(unsafe.Sizeof(Zone{})) * len(w.zones.all) }
func (zoneKind) detach(_, _ *World)          {}

func (zoneKind) read(w *World, into, old *State) {
	into.Zones = old.Zones[:0]
	into.Zones = append(into.Zones, w.zones.all...)
}

func (zoneKind) remove(w *World, index int) error {
	w.zones.numbers = without(w.zones.numbers, index)
	return w.SetZones(without(w.zones.all, index))
}

// zoneList is a world's zones. Its slices are replaced and never written to, so clones share them.
type zoneList struct {
	numbering
	all     []Zone
	entered []int64 // before the solver began to count
}

func (l *zoneList) regions(scenery *model.Scenery) *model.Zones {
	regions := make([]model.Zone, len(l.all))
	for i := range regions {
		regions[i] = l.all[i].region()
	}
	return model.NewZones(regions, &scenery.Period)
}

// rebuiltZones returns a list of other zones, and takes over the slice. Those in the place of an old one count on.
func (w *World) rebuiltZones(all []Zone) zoneList {
	next, counts := zoneList{w.zones.resized(len(all)), all, make([]int64, len(all))}, map[geom.Region][]int64{}
	for i, count := range w.zoneCounts() {
		region := w.zones.all[i].region().Region
		counts[region] = append(counts[region], count.Entered)
	}
	for i := range all {
		if region := all[i].region().Region; len(counts[region]) > 0 {
			next.entered[i], counts[region] = counts[region][0], counts[region][1:]
		}
	}
	return next
}

// Zones returns a copy of the zones.
func (w *World) Zones() []Zone { return slices.Clone(w.zones.all) }

// SetZones replaces all the zones, at the cost of a pass over the balls. Numbers stay with places in the list.
func (w *World) SetZones(zones []Zone) error {
	next := w.settings
	next.Zones = zones
	if err := w.replaceList(zoneKind{}, next); err != nil {
		return err
	}
	if w.solver != nil {
		w.solver.SetZones(w.zones.regions(w.scenery))
	}
	return nil
}

// ZoneCounts returns what each zone has counted. A ball that a source emits in a
// zone has entered it; one that was there from the start, or that an edit puts
// there, has not.
func (w *World) ZoneCounts() []ZoneCount {
	if len(w.zones.all) > 0 {
		w.ensureSolver()
	}
	return w.zoneCounts()
}

// zoneCounts has nothing inside while there is no solver.
func (w *World) zoneCounts() (counts []ZoneCount) {
	for _, entered := range w.zones.entered {
		counts = append(counts, ZoneCount{Entered: entered})
	}
	if w.solver != nil {
		for i, tally := range w.solver.Tallies() {
			counts[i] = ZoneCount{tally.Inside, counts[i].Entered + tally.Entered}
		}
	}
	return counts
}

func (w *World) removeDrained() {
	for _, id := range w.log.Drained {
		slot, _ := w.balls.findID(id)
		b := w.ballAt(slot)
		w.drained++
		w.supplied.Drains -= w.settings.energyOf(b) + w.removeBallAt(slot)
		w.balls.showsNumbers = true
	}
	w.log.Drained = nil
}
