package render

import (
	"example.com/carom/tui/internal/canvas"
)

// sizes says how a ball of some radius is drawn. All are in dots.
type sizes struct {
	speckBelow  float64 // it is one dot
	solidFrom   float64 // it goes with the solids, not the lines; so does an obstacle of twice that thickness
	spriteBelow float64 // among the solids, it keeps to whole parts of a cell
	litFrom     float64 // shading shows as roundness and not as noise
	inset       float64 // is taken off, to keep a seam between balls that touch
	least       float64 // it is drawn no smaller
}

var (
	inDots   = sizes{speckBelow: 0.95, litFrom: 3.75, inset: 0.25}
	inBlocks = sizes{speckBelow: 0.75, solidFrom: 0.75, spriteBelow: 1.5, litFrom: 1.5, inset: 0.3, least: 1}
	inPixels = sizes{litFrom: 2.5, inset: 0.1, least: 1.2}

	// Braille cannot share a cell with a block's edge, so among specks only large things are blocks.
	inSpeckledBlocks = sizes{speckBelow: 0.95, solidFrom: 2.5, litFrom: 2.5, inset: 0.25}

	inMosaics = sizes{speckBelow: 0.75, solidFrom: 0.75, spriteBelow: 4, litFrom: 1.5, inset: 0.15, least: 1}

	// A cue ball should look like the numbered ones.
	onCloth = sizes{speckBelow: 0.75, solidFrom: 0.75, spriteBelow: 1.5, litFrom: litWithTextFrom, least: 1}

	// Block elements make a square of a small ball, sextants a cross, and braille a disc.
	inBrailleAndBlocks = sizes{speckBelow: 0.95, solidFrom: 4.5, litFrom: 4.5, inset: 0.25}

	// In a dense crowd, to enlarge the smallest would hide the gaps and cost time.
	inCrowdedPixels = sizes{speckBelow: 0.75, litFrom: 2.5, inset: 0.1}
)

func (r *Renderer) chooseSizes() sizes {
	const crowdedBelow = 64           // pixels a ball
	const many, speckBelow = 100, 0.9 // balls, dots
	switch {
	case r.look.Medium == Dots:
		return inDots
	case r.look.Medium == Pixels && len(r.state.Balls)*crowdedBelow > r.Canvas.Width*r.Canvas.Height:
		return inCrowdedPixels
	case r.look.Medium == Pixels:
		return inPixels
	case len(r.state.Balls) >= many && r.typicalRadius() < speckBelow:
		return inSpeckledBlocks
	case r.hasCloth():
		return onCloth
	case r.look.Mosaic != canvas.Octants && r.suitsBraille():
		return inBrailleAndBlocks
	case r.look.Mosaic != canvas.NoMosaic:
		return inMosaics
	}
	return inBlocks
}

// suitsBraille reports whether the picture is a flat crowd of small balls. Among obstacles they
// stay solid, since a cell cannot hold both, and so do a few, which would be faint.
func (r *Renderer) suitsBraille() bool {
	const crowd, smallBelow = 20, 3 // balls, dots
	s := r.state
	return !r.look.Coarse && s.Arena.Z == 0 && len(s.Obstacles)+len(s.Sources) == 0 && len(s.Balls) >= crowd && r.typicalRadius() < smallBelow
}

// typicalRadius is the mean of a sample of the balls, in dots.
func (r *Renderer) typicalRadius() float64 {
	balls, sample, sum := r.state.Balls, min(len(r.state.Balls), 100), 0.0
	for i := range sample {
		sum += balls[i*len(balls)/sample].Radius
	}
	return sum / float64(sample) * r.Viewport.scale
}

// IsSpeckled reports whether the latest frame was in Blocks, and its balls mostly specks.
func (r *Renderer) IsSpeckled() bool { return r.sizes == inSpeckledBlocks }

// hasBrailleBalls reports whether most balls are braille, though the medium is Blocks.
func (r *Renderer) hasBrailleBalls() bool { return r.IsSpeckled() || r.sizes == inBrailleAndBlocks }
