package render

import (
	"strings"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

// cutStencil samples a bitmap's face at depth z, once for each dot that its frame covers.
func (r *Renderer) cutStencil(i int, o *sim.Obstacle, z float64, on *canvas.Canvas, fineness float64) {
	frame, _ := o.Outline()
	topLeft, bottomRight := r.Viewport.bounds(frame, 0, z)
	cells, cellsPerDot := frameOf(o), 1/(o.Cell*fineness*r.Viewport.Project(o.Centre().Add(sim.Vec{Z: z})).Scale)
	var texels sampler
	r.stencil.Cut(on, topLeft.Scale(fineness), bottomRight.Scale(fineness), func(first canvas.Point, coverage []uint8) {
		if texels.coverage == nil { // a bitmap that is out of view needs no mipmap
			texels = r.mipmaps.of(i, o.Rows).samplerFor(cellsPerDot)
		}
		// In perspective, the way between two exact points is near enough straight only if it is short.
		stretch := len(coverage)
		if r.Viewport.eye > 0 {
			stretch = 8
		}
		for start := 0; start < len(coverage); start += stretch {
			piece := coverage[start:min(start+stretch, len(coverage))]
			from, fromIsAhead := r.Viewport.OnPlane(canvas.Point{X: (first.X + float64(start)) / fineness, Y: first.Y / fineness}, z)
			to, toIsAhead := r.Viewport.OnPlane(canvas.Point{X: (first.X + float64(start+stretch)) / fineness, Y: first.Y / fineness}, z)
			if !fromIsAhead || !toIsAhead {
				clear(piece)
				continue
			}
			x, y := cells.locate(from)
			endX, endY := cells.locate(to)
			dx, dy := (endX-x)/float64(stretch), (endY-y)/float64(stretch)
			for k := range piece {
				piece[k] = texels.at(x, y)
				x, y = x+dx, y+dy
			}
		}
	})
}

func (r *Renderer) drawBitmap(i int, o *sim.Obstacle, color canvas.Color) {
	r.cutStencil(i, o, 0, r.solids, r.fineness)
	r.stencil.Fill(r.solids, color)
}

// drawBitmapFaces draws, in 3D, the end of each bitmap that is behind the balls, filled, or the near end as an outline.
func (r *Renderer) drawBitmapFaces(inFront bool) {
	z := r.state.Arena.Z
	if inFront == (r.Viewport.eyePosition().Z < z/2) {
		z = 0
	}
	for i := range r.state.Obstacles {
		if r.state.Obstacles[i].Shape != sim.Bitmap {
			continue
		}
		o, color := r.state.Obstacles[i].At(r.state.Time), r.obstacleColor(i)
		switch {
		case inFront:
			r.cutStencil(i, &o, z, &r.Canvas, 1)
			r.stencil.Outline(&r.Canvas, color)
		case r.canFill():
			r.cutStencil(i, &o, z, r.solids, r.fineness)
			r.stencil.Fill(r.solids, r.look.Background.Mix(color, 0.45))
		}
	}
}

// addBitmapPosts joins the two ends, at the first and the last solid cell of a few rows.
func (r *Renderer) addBitmapPosts(o *sim.Obstacle, color canvas.Color) {
	const lanes = 3
	cells, lane := frameOf(o), -1
	for y, row := range o.Rows {
		if y*lanes/len(o.Rows) == lane {
			continue
		}
		if first := strings.IndexByte(row, '#'); first >= 0 {
			lane = y * lanes / len(o.Rows)
			for _, x := range [2]int{first, strings.LastIndexByte(row, '#') + 1} {
				foot := cells.corner.Add(cells.across.Scale(float64(x)).Add(cells.down.Scale(float64(y))).Scale(o.Cell * o.Cell))
				r.addEdge(foot, foot.Add(sim.Vec{Z: r.state.Arena.Z}), color)
			}
		}
	}
}
