package scene

import (
	"image/color"
	"math"
	"slices"

	"example.com/carom/sim"
)

var (
	// typedKeys are those that only one type of link has.
	typedKeys = []struct {
		key[sim.Link]
		of sim.LinkType
	}{
		{field("stiffness", aNumber, func(l *sim.Link) *float64 { return &l.Stiffness }), sim.Spring},
		{field("damping", aNumber, func(l *sim.Link) *float64 { return &l.Damping }), sim.Spring},
		{field("restitution", aNumber, func(l *sim.Link) *float64 { return &l.Restitution }), sim.String},
	}

	linkObject = describe(object[sim.Link]{
		name: "a link",
		keys: slices.Concat([]key[sim.Link]{
			field("type", aTypeOf("link", sim.LinkTypes()), func(l *sim.Link) *sim.LinkType { return &l.Type }).required(),
			field("a", aWholeFrom(1), func(l *sim.Link) *int { return &l.A }).required(),
			field("b", value[sim.Link]{read: readEnd, write: writeEnd}, itself[sim.Link]).required(),
			field("length", aNonzero, func(l *sim.Link) *float64 { return &l.Length }),
		}, byType(), []key[sim.Link]{
			field("cut", cutObject.value(), func(l *sim.Link) *sim.Cut { return &l.Cut }).when(func(l *sim.Link) bool { return l.HasCut }),
			field("color", aColor, func(l *sim.Link) *color.RGBA { return &l.Color }),
		}),
		finish: finishLink,
	})

	anchorObject = describe(object[sim.Vec]{name: "b", owner: "b's ", initial: sim.Vec{Z: math.NaN()}, keys: []key[sim.Vec]{
		field("x", aNumber, func(v *sim.Vec) *float64 { return &v.X }).required(),
		field("y", aNumber, func(v *sim.Vec) *float64 { return &v.Y }).required(),
		field("z", aNumber, func(v *sim.Vec) *float64 { return &v.Z }).inDepth(),
	}})

	cutObject = describe(object[sim.Cut]{name: "the cut", owner: "the cut's ", keys: []key[sim.Cut]{
		field("time", aNumber, func(c *sim.Cut) *float64 { return &c.Time }).required(),
		field("energy", aNumber, func(c *sim.Cut) *float64 { return &c.Energy }),
	}})
)

// byType has each of typedKeys written only for its type.
func byType() (keys []key[sim.Link]) {
	for _, k := range typedKeys {
		own := k.key
		own.isWritten = func(w *writer, l *sim.Link) bool { return l.Type == k.of && k.isWritten(w, l) }
		keys = append(keys, own)
	}
	return keys
}

// readEnd reads a ball's number, or a fixed point.
func readEnd(r *reader, label string, l *sim.Link) {
	r.skipSpace()
	switch {
	case r.peek() == '{' || r.isAbsent:
		anchorObject.read(r, &l.Anchor)
	case r.peek() == '[':
		r.fail(`%s must be a ball's number, or a point such as {"x": 1, "y": 2}`, label)
	default:
		l.B = r.whole(label, r.float(label), 1)
	}
}

func writeEnd(w *writer, l *sim.Link) {
	if l.B == 0 {
		anchorObject.write(w, &l.Anchor)
	} else {
		w.float(float64(l.B))
	}
}

func finishLink(r *reader, l *sim.Link, keys keySet) {
	l.HasCut = keys.has("cut")
	if l.Type == sim.Spring {
		r.require(keys, "stiffness")
	}
	for _, k := range typedKeys {
		if k.of != l.Type {
			k.drop(r, l, keys, string(l.Type))
		}
	}
}
