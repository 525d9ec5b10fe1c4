package render

import (
	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

func (r *Renderer) drawFlat() {
	for i := range r.state.Zones {
		r.drawZone(i)
	}
	r.drawTracks(r.line)
	for i := range r.state.Obstacles {
		r.drawObstacle(i)
	}
	r.specks.reset(r.Canvas.Width*r.Canvas.Height, false)
	scale, corner, speckBelow := r.Viewport.scale, r.Viewport.Project(sim.Vec{}), r.sizes.speckBelow
	balls, specks, columns := r.state.Balls, r.specks.balls, r.Canvas.Width
	width, height := float64(r.Canvas.Width), float64(r.Canvas.Height)
	for i := range balls {
		b := &balls[i]
		at, radius := canvas.Point{X: corner.X + b.Position.X*scale, Y: corner.Y + b.Position.Y*scale}, b.Radius*scale
		switch {
		case radius >= speckBelow:
			if r.isVisible(at, radius) {
				r.drawBall(i, at, radius, 0)
			}
		case at.X >= 0 && at.Y >= 0 && at.X < width && at.Y < height:
			specks[int(at.Y)*columns+int(at.X)], r.specks.found = int32(i)+1, true
		}
	}
	r.drawSpecks()
	for i := range r.state.Sources {
		r.drawSource(i)
	}
	r.drawWalls()
	if r.hasHeatedWalls() {
		r.drawHeatedWalls()
	}
}
