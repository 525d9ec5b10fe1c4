package export

import (
	"math"
	"slices"
	"strconv"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
)

// linkHeader chooses the first links, and those of the chosen balls. A world with none has no such columns.
func (m *Measurements) linkHeader() {
	var numbers []int
	for i := range min(m.world.Count(sim.KindLink), measure.MostLinks) {
		numbers = append(numbers, m.world.Number(sim.KindLink, i))
	}
	for _, ball := range m.balls {
		numbers = append(numbers, m.world.LinksOf(ball)...)
	}
	if len(numbers) > 0 {
		m.word(measure.SpringEnergy)
	}
	slices.Sort(numbers)
	for _, number := range slices.Compact(numbers) {
		m.links = append(m.links, sim.ID{Kind: sim.KindLink, Number: number})
		m.subjectHeader("link"+strconv.Itoa(number), measure.All(measure.Link, m.is3D))
	}
}

func (m *Measurements) linkCells(state *sim.Snapshot, now *measure.Sample) {
	if len(m.links) > 0 {
		m.number(now.Totals.Springs)
	}
	quantities := measure.All(measure.Link, m.is3D)
	for _, id := range m.links {
		index := m.world.Index(id.Kind, id.Number)
		for _, q := range quantities {
			value := math.NaN() // it has gone
			if index >= 0 {
				sample := measure.SampleLink(state, index)
				value = q.OfLink(&sample)
			}
			m.number(value)
		}
	}
}
