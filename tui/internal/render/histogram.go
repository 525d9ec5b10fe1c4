package render

import (
	"example.com/carom/sim"
	"example.com/carom/tui/internal/theory"
)

// drawBinomial draws how high the balls in a Galton board's bins should lie.
func (r *Renderer) drawBinomial() {
	board, isBoard := theory.GaltonBoardOf(r.state)
	if !isBoard || board.Balls == 0 {
		return
	}
	const stepsPerBin = 6
	at := func(step int) sim.Vec {
		bin := float64(step)/stepsPerBin - 0.5
		return board.Corner.Add(sim.Vec{X: (bin + 0.5) * board.BinWidth, Y: -board.Expected(bin) * board.HeightPerBall})
	}
	ink := r.palette.of(chalk, 0).thin
	if r.look.Background != 0 && r.palette.theme != darkTheme {
		ink = pit
	}
	for step := range board.Bins * stepsPerBin {
		from, to := r.Lens.Project(at(step)).Point, r.Lens.Project(at(step+1)).Point
		r.Canvas.Capsule(from, to, r.look.MarkScale/4, ink)
	}
}
