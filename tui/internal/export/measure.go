package export

import (
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
)

// Measurements is a CSV with a row for each time: the world's quantities, then each zone's, then those of some balls,
// and last those of links.
type Measurements struct {
	csvWriter
	Schedule
	world               *sim.World
	balls               []int
	ofWorld, zone, ball []*measure.Quantity
	links               []sim.ID
	meter               measure.Meter
	last                measure.Sample
}

// NewMeasurements writes the header that suits a world.
func NewMeasurements(to io.Writer, world *sim.World, balls Balls, times Schedule) *Measurements {
	settings := world.Settings()
	m := &Measurements{csvWriter: newCSVWriter(to, &settings), Schedule: times, world: world, balls: balls}
	m.ofWorld, m.zone = slices.DeleteFunc(measure.All(measure.World, m.is3D), func(q *measure.Quantity) bool {
		return q.Key == measure.SpringEnergy || q.Key == measure.BulkPressure && settings.HasWalls()
	}), measure.All(measure.Zone, m.is3D)
	m.ball = slices.DeleteFunc(measure.All(measure.Ball, m.is3D), (*measure.Quantity).NeedsHistory)
	for _, q := range m.ofWorld {
		m.word(q.Key)
	}
	for i, z := range world.Zones() {
		m.subjectHeader("zone"+strconv.Itoa(i+1)+"_"+z.Name, m.zone)
	}
	for _, number := range m.balls {
		m.subjectHeader("ball"+strconv.Itoa(number), m.ball)
	}
	m.linkHeader()
	_ = m.endRow() // Finish repeats any error
	return m
}

func (m *Measurements) subjectHeader(subject string, quantities []*measure.Quantity) {
	for _, q := range quantities {
		_, key, _ := strings.Cut(q.Key, ".")
		m.text(strings.TrimSuffix(subject, "_") + "_" + key)
	}
}

// Sample writes one row. The pressure is the mean since the row before.
func (m *Measurements) Sample(state *sim.State) error {
	snapshot := &sim.Snapshot{State: *state, Stats: m.world.Stats(), ZoneCounts: m.world.ZoneCounts(), Tensions: m.world.Tensions()}
	if m.done == 0 {
		m.meter.Start(snapshot)
	}
	now := m.meter.Read(snapshot)
	if m.done > 0 {
		now.SetPressure(&m.last)
	}
	m.done, m.last = m.done+1, now
	for _, q := range m.ofWorld {
		m.number(q.OfWorld(&now))
	}
	for i := range now.Zones {
		for _, q := range m.zone {
			m.number(q.OfZone(&now.Zones[i]))
		}
	}
	for _, number := range m.balls {
		index := m.world.Index(sim.KindBall, number)
		for _, q := range m.ball {
			value := math.NaN() // it has been drained, or is yet to come
			if index >= 0 {
				track := measure.TrackOf(snapshot, index, m.meter.Origin(snapshot.ID(sim.KindBall, index), sim.Vec{X: math.NaN()}))
				value = q.OfBall(&track)
			}
			m.number(value)
		}
	}
	m.linkCells(snapshot, &now)
	return m.endRow()
}
