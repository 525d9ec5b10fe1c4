package canvas

// Stencil is a shape given dot by dot, as the share of each that it covers, from 0 to 255.
// It has a margin of one dot, so that each dot on the canvas has neighbours. The zero value is ready.
type Stencil struct {
	left, top, width, height int
	coverage                 []uint8
}

const halfCovered = 128

// Cut replaces the stencil with the part of a canvas between two corners. sample fills in a row, given its first dot's centre.
func (s *Stencil) Cut(on *Canvas, topLeft, bottomRight Point, sample func(first Point, coverage []uint8)) {
	left, right := Span(topLeft.X-1, bottomRight.X+1, on.Width)
	top, bottom := Span(topLeft.Y-1, bottomRight.Y+1, on.Height)
	s.height = 0
	if left == right || top == bottom {
		return
	}
	s.left, s.top, s.width, s.height = left-1, top-1, right-left+2, bottom-top+2
	s.coverage = resize(s.coverage, s.width*s.height)
	for y := range s.height {
		sample(Point{float64(s.left) + 0.5, float64(s.top+y) + 0.5}, s.coverage[y*s.width:][:s.width])
	}
}

// Fill draws the shape. A part of it that is thinner than a dot still shows.
func (s *Stencil) Fill(on *Canvas, color Color) { s.draw(on, color, false) }

// Outline draws the shape's edge.
func (s *Stencil) Outline(on *Canvas, color Color) {
	s.draw(on, color.along(Point{}, Point{X: 1}), true) // as a line, it gives way to a block's edge
}

func (s *Stencil) draw(on *Canvas, color Color, isHollow bool) {
	for y := 1; y < s.height-1; y++ {
		above, row, below := s.coverage[(y-1)*s.width:], s.coverage[y*s.width:][:s.width], s.coverage[(y+1)*s.width:]
		for x := 1; x < len(row)-1; x++ {
			share := row[x]
			if share == 0 {
				continue
			}
			left, right, up, down := row[x-1], row[x+1], above[x], below[x]
			switch {
			case share < halfCovered:
				isRidge := share > left && share >= right || share > up && share >= down
				if isRidge && max(left, right, up, down) < halfCovered {
					share = halfCovered
				}
			case isHollow && on.Matte != Empty:
				share -= min(share, left, right, up, down)
			case isHollow && min(left, right, up, down) >= halfCovered:
				share = 0
			}
			if share == 255 || share >= halfCovered && on.Matte == Empty {
				on.Set(s.left+x, s.top+y, color)
			} else if share > 0 && on.Matte != Empty {
				on.blend(&on.row(s.top+y, s.left+x, s.left+x+1)[0], color, float64(share)/255)
			}
		}
	}
}
