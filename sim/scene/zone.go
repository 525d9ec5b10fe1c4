package scene

import "example.com/carom/sim"

var zoneKeys = []string{"name", "x", "y", "width", "height", "radius", "drain", "color"}

func (r *reader) zone() (z sim.Zone) {
	numbers := map[string]*float64{"x": &z.Position.X, "y": &z.Position.Y, "width": &z.Width, "height": &z.Height, "radius": &z.Radius}
	keys := r.fields("a zone", zoneKeys, func(key string) {
		switch key {
		case "name":
			z.Name = string(r.rawText(key))
		case "drain":
			z.Drain = r.boolean(key)
		case "color":
			z.Color = r.color()
		default:
			*numbers[key] = r.float(key)
		}
	})
	r.require(keys, "x", "y")
	switch isBox := keys.has("width") || keys.has("height"); {
	case isBox == keys.has("radius"):
		r.failAt(keys.start, "give either a radius, or a width and a height%s", r.hint("radius"))
	case isBox:
		r.require(keys, "width", "height")
	case z.Radius == 0: // sim would take it for a box
		r.failAt(keys.start, "radius is 0, but must be above 0")
	}
	return z
}

func (w *writer) zone(z *sim.Zone) {
	w.text("name", z.Name)
	w.vec(z.Position, "x", "y", "")
	if z.Radius != 0 {
		w.number("radius", z.Radius)
	} else {
		w.number("width", z.Width)
		w.number("height", z.Height)
	}
	w.unlessFalse("drain", z.Drain)
	w.color(z.Color)
}
