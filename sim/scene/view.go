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

	// These say what the scene is for.
	Graphs   []string // that suit it, the best first, such as "speeds" or "pressure against volume"
	IsScored bool     // points are counted as in carom billiards
}

var viewKeys = []string{"tab", "overlays", "graph", "against", "large", "selected", "paused", "graphs", "score"}

const maxNames = 100

// SetsScreen reports whether the view says more than what the scene is for.
func (v *View) SetsScreen() bool {
	return v.Tab+v.Graph+v.Against != "" || len(v.Overlays) > 0 || v.IsLarge || v.Selected != 0 || v.IsPaused
}

func (r *reader) view() (v View) {
	texts := map[string]*string{"tab": &v.Tab, "graph": &v.Graph, "against": &v.Against}
	r.fields("the view", viewKeys, func(key string) {
		switch name := "the view's " + key; key {
		case "overlays":
			r.items(key, "overlay", maxNames, "100", func() { v.Overlays = append(v.Overlays, string(r.rawText("an overlay"))) })
		case "graphs":
			r.items(key, "graph", maxNames, "100", func() { v.Graphs = append(v.Graphs, string(r.rawText("a graph"))) })
		case "score":
			v.IsScored = r.boolean(name)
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
	w.names("overlays", v.Overlays)
	w.text("graph", v.Graph)
	w.text("against", v.Against)
	w.unlessFalse("large", v.IsLarge)
	w.unlessZero("selected", float64(v.Selected))
	w.unlessFalse("paused", v.IsPaused)
	w.names("graphs", v.Graphs)
	w.unlessFalse("score", v.IsScored)
}

func (w *writer) names(key string, names []string) {
	if len(names) > 0 {
		w.key(key)
		w.put("[")
		for i, name := range names {
			if i > 0 {
				w.put(", ")
			}
			w.quoted(name)
		}
		w.put("]")
	}
}
