package render

import (
	"example.com/carom/sim"
	"example.com/carom/tui/internal/theory"
)

// drawBinomial draws how high the balls in a Galton board's bins should lie.
func (r *Renderer) drawBinomial() {
	board := theory.GaltonBoardOf(&r.state.State)
	if board.Balls == 0 {
		return
	}
	const stepsPerBin = 6
	at := func(step int) sim.Vec {
		bin := float64(step)/stepsPerBin - 0.5
		return board.Corner.Add(sim.Vec{X: (bin + 0.5) * board.BinWidth, Y: -board.Expected(bin) * board.HeightPerBall})
	}
	on, fineness := r.canvasForBoldLines()
	ink, radius := r.palette.of(amber, 0).flat, max(0.55, r.look.MarkScale/4)*fineness
	for step := range board.Bins * stepsPerBin {
		ends := r.project([]sim.Vec{at(step), at(step + 1)}, fineness)
		on.Capsule(ends[0], ends[1], radius, ink)
	}
}
