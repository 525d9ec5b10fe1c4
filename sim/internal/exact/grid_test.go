package exact

import (
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/testkit"
)

// gridOf lists balls that lie in a patch of an arena. One in ten is five times as large.
func gridOf(c testkit.Chance, arena geom.Vec, patch float64) (g grid, bodies []model.Body, records []record) {
	setup := &model.Setup{Scenery: model.NewScenery(arena, nil, nil, nil), Balls: 300}
	centre := arena.Scale(0.5).Add(c.Vec(setup.Dimensions()).Scale((arena.X - patch) / 2))
	for k := range setup.Balls {
		radius, at := c.Between(0.5, 1), c.Vec(setup.Dimensions()).Scale(patch/2)
		if k%10 == 0 {
			radius *= 5
		}
		setup.Bodies = append(setup.Bodies, model.Body{Shape: model.Shape{Radius: radius}, Position: at.Add(centre)})
	}
	g, records = newGrid(setup), make([]record, setup.Balls)
	for i := range records {
		g.enter(int32(i), &records[i], &setup.Bodies[i])
	}
	return g, setup.Bodies, records
}

func TestTheGridFindsEachBallThatTouchesOnce(t *testing.T) {
	c := testkit.Seeded()
	for try := range 40 { // so that some patches lie across the end of a table that wraps
		arena, patch := []geom.Vec{{X: 60, Y: 60}, {X: 25, Y: 25, Z: 25}, {X: 1e5, Y: 1e5}, {X: 1e4, Y: 1e4, Z: 1e4}}[try%4], []float64{60, 25}[try%2]
		g, bodies, records := gridOf(c, arena, patch)
		testkit.Equal(t, "the finest level wraps", g.levels[0].table > 0, arena.X > patch)
		for range 600 { // through one side of its cell
			i := c.Int32N(int32(len(bodies)))
			a, l := &records[i], &g.levels[records[i].level]
			side := c.Int32N(int32(2 * l.axes))
			if to := a.place[side/2] + side%2*2 - 1; to >= 0 && to < l.count[side/2] {
				at := geom.Axes(bodies[i].Position)
				at[side/2] += float64(side%2*2-1) * l.side[side/2]
				bodies[i].Position = geom.Vec{X: at[0], Y: at[1], Z: at[2]}
				g.move(i, a, side)
			}
		}
		g.remove(0, &records[0])
		for i := 1; i < len(bodies); i++ {
			a, b, reach := &records[i], &bodies[i], geom.Vec{X: 1, Y: 1, Z: 1}.Scale(bodies[i].Radius)
			for _, found := range [][]int32{
				g.beyondStencil(g.inCells(nil, a.cell, g.levels[a.level].stencilOf(a)[allRound]), a, b.Radius),
				g.inBox(nil, b.Position.Sub(reach), b.Position.Add(reach), false),
			} {
				counts := make([]int, len(bodies))
				for _, j := range found {
					counts[j]++
				}
				testkit.Equal(t, "times that a removed ball is found", counts[0], 0)
				for j := 1; j < len(bodies); j++ {
					if b.Position.Sub(bodies[j].Position).Len() <= b.Radius+bodies[j].Radius {
						testkit.Equal(t, "times found", counts[j], 1)
					}
				}
			}
		}
	}
}
