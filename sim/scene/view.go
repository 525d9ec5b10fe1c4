package scene

// View is how the screen shows a scene as it opens. The zero value is the usual way.
// The names are those of docs/scenes.md, and the screen ignores one that it does not know.
type View struct {
	Tab      string   // of the panel, such as lab
	Overlays []string // such as trails
	Graph    string   // the key of the quantity that is plotted, such as pressure
	Against  string   // likewise for the other axis; time if it is empty
	IsLarge  bool     // the graph also covers the arena
	Selected int      // a ball's number, or 0
	IsPaused bool     // the scene opens paused
}

var viewKeys = []string{"tab", "overlays", "graph", "against", "large", "selected", "paused"}

const maxOverlays = 100

// IsZero reports whether the view asks for nothing.
func (v *View) IsZero() bool {
	return v.Tab+v.Graph+v.Against == "" && len(v.Overlays) == 0 && !v.IsLarge && v.Selected == 0 && !v.IsPaused
}

func (r *reader) view() (v View) {
	texts := map[string]*string{"tab": &v.Tab, "graph": &v.Graph, "against": &v.Against}
	r.fields("the view", viewKeys, func(key string) {
		switch name := "the view's " + key; key {
		case "overlays":
			r.items(key, "overlay", maxOverlays, "100", func() { v.Overlays = append(v.Overlays, string(r.rawText("an overlay"))) })
		case "large":
			v.IsLarge = r.boolean(name)
		case "paused":
			v.IsPaused = r.boolean(name)
		case "selected":
			v.Selected = r.whole(name, r.float(name), 0)
		default:
			*texts[key] = string(r.rawText(name))
		}
	})
	return v
}

func (w *writer) view(v *View) {
	w.text("tab", v.Tab)
	if len(v.Overlays) > 0 {
		w.key("overlays")
		w.put("[")
		for i, name := range v.Overlays {
			if i > 0 {
				w.put(", ")
			}
			w.quoted(name)
		}
		w.put("]")
	}
	w.text("graph", v.Graph)
	w.text("against", v.Against)
	w.unlessFalse("large", v.IsLarge)
	w.unlessZero("selected", float64(v.Selected))
	w.unlessFalse("paused", v.IsPaused)
}
