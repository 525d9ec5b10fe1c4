package scene

import (
	"bytes"
	"image/color"
	"math"
	"slices"

	"example.com/carom/sim"
)

var (
	placeKeys = []key[sim.Ball]{
		field("x", aNumber, func(b *sim.Ball) *float64 { return &b.Position.X }).required().in(ofLength),
		field("y", aNumber, func(b *sim.Ball) *float64 { return &b.Position.Y }).required().in(ofLength),
		field("z", aNumber, func(b *sim.Ball) *float64 { return &b.Position.Z }).inDepth().in(ofLength),
	}

	// traitKeys are those that a source and a fill share with a ball.
	traitKeys = slices.Concat([]key[sim.Ball]{
		field("vx", aNumber, func(b *sim.Ball) *float64 { return &b.Velocity.X }).always().in(ofSpeed),
		field("vy", aNumber, func(b *sim.Ball) *float64 { return &b.Velocity.Y }).always().in(ofSpeed),
		field("vz", aNumber, func(b *sim.Ball) *float64 { return &b.Velocity.Z }).inDepth().in(ofSpeed),
		field("wx", aNumber, func(b *sim.Ball) *float64 { return &b.Spin.X }).in(ofSpin),
		field("wy", aNumber, func(b *sim.Ball) *float64 { return &b.Spin.Y }).in(ofSpin),
		field("wz", aNumber, func(b *sim.Ball) *float64 { return &b.Spin.Z }).in(ofSpin),
		field("radius", aNumber, func(b *sim.Ball) *float64 { return &b.Radius }).required().in(ofLength),
		field("mass", aNonzero, func(b *sim.Ball) *float64 { return &b.Mass }),
		field("inertia", anInertia, func(b *sim.Ball) *float64 { return &b.Inertia }).when(isNoSolidSphere).in(ofRatio),
		readOnly("speed", func(r *reader, label string, _ *sim.Ball) { r.polar.speed = r.float(label) }).in(ofSpeed),
		readOnly("angle", func(r *reader, label string, _ *sim.Ball) { r.polar.angle = r.float(label) }).in(ofAngle),
	}, keysIn(surfaceKeys, func(b *sim.Ball) *sim.Surface { return &b.Surface }), []key[sim.Ball]{
		field("sticky", aSwitch, func(b *sim.Ball) *bool { return &b.Sticky }),
		field("color", aColor, func(b *sim.Ball) *color.RGBA { return &b.Color }),
		field("label", aLabel, func(b *sim.Ball) *sim.Label { return &b.Label }),
	})

	ballObject = describe(object[sim.Ball]{
		name:    "a ball",
		keys:    slices.Concat(placeKeys, traitKeys, []key[sim.Ball]{field("number", aWholeFrom(1), func(b *sim.Ball) *int { return &b.Number })}),
		initial: unplacedBall,
		finish:  (*reader).finishVelocity,
	})

	// unplacedBall has no z until the arena's depth is known.
	unplacedBall = sim.Ball{Position: sim.Vec{Z: math.NaN()}}

	anInertia = scalar(func(r *reader, label string) float64 {
		if inertia := r.nonzero(label, r.float(label)); inertia != sim.SolidSphere {
			return inertia
		}
		return 0
	}, (*writer).float)

	aLabel = scalar(func(r *reader, name string) sim.Label {
		label, err := sim.NewLabel(string(r.rawText(name)))
		switch {
		case err == nil:
		case r.row != nil && r.row.column > 0: // a spreadsheet's column of this name may well hold notes
			r.warn(0, "a long label", func() string { return err.Error() + ", so it is ignored" })
		default:
			r.fail("%w", err)
		}
		return label
	}, func(w *writer, label sim.Label) { w.quoted(label.String()) })
)

func isNoSolidSphere(b *sim.Ball) bool { return b.Inertia != 0 && b.Inertia != sim.SolidSphere }

// ballList is unlike other lists in being long, and in going on past the file's with the balls of fills.
var ballList = value[document]{read: readBalls, write: writeBalls}

func readBalls(r *reader, label string, d *document) {
	balls := &d.State.Balls
	d.ballSettings, _ = r.entries(label, r.counted("ball", sim.MaxBalls, func() {
		if *balls == nil {
			*balls = make([]sim.Ball, 0, r.maxBallsAhead())
		}
		*balls = append(*balls, sim.Ball{})
		ballObject.read(r, &(*balls)[len(*balls)-1])
	}))
}

// maxBallsAhead sizes the list at once: growing it step by step would copy a million balls four times over.
func (s *scanner) maxBallsAhead() int {
	const shortestBall = len(`{"x":0,"y":0,"radius":1}`)
	rest := s.text[s.at:]
	return min(bytes.Count(rest, []byte("{")), len(rest)/shortestBall, sim.MaxBalls)
}

func writeBalls(w *writer, d *document) {
	var b sim.Ball
	w.list(onLines, len(d.State.Balls), func(i int) {
		b = d.State.Balls[i]
		for axis := range 3 {
			at := component(&b.Position, axis)
			*at = max(0, min(*at, *component(&d.State.Arena, axis)))
		}
		if b.Number == i+1 {
			b.Number = 0
		}
		ballObject.write(w, &b)
	})
}
