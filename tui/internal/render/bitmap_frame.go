package render

import "example.com/carom/sim"

// bitmapFrame is a bitmap's cells, where they lie in the world.
type bitmapFrame struct {
	rows         []string
	corner       sim.Vec // of the first cell
	across, down sim.Vec // cells a unit of length
}

func frameOf(o *sim.Obstacle) bitmapFrame {
	frame, _ := o.Outline()
	across := sim.Heading(o.Angle).Scale(1 / o.Cell)
	return bitmapFrame{o.Rows, frame[0], across, sim.Vec{X: -across.Y, Y: across.X}}
}

// locate returns a point of the world in columns and rows.
func (g *bitmapFrame) locate(p sim.Vec) (x, y float64) {
	p = p.Sub(g.corner)
	return p.Dot(g.across), p.Dot(g.down)
}

func (g *bitmapFrame) isSolid(x, y float64) bool {
	return x >= 0 && y >= 0 && y < float64(len(g.rows)) && x < float64(len(g.rows[0])) && g.rows[int(y)][int(x)] == '#'
}
