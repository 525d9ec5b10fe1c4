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

// SetsScreen reports whether the view says more than what the scene is for.
func (v *View) SetsScreen() bool {
	return v.Tab+v.Graph+v.Against != "" || len(v.Overlays) > 0 || v.IsLarge || v.Selected != 0 || v.IsPaused
}

const maxNames = 100

var viewObject = describe(object[View]{name: "the view", owner: "the view's ", keys: []key[View]{
	field("tab", aText, func(v *View) *string { return &v.Tab }),
	field("overlays", listOf("overlay", maxNames, aText, inLine), func(v *View) *[]string { return &v.Overlays }),
	field("graph", aText, func(v *View) *string { return &v.Graph }),
	field("against", aText, func(v *View) *string { return &v.Against }),
	field("large", aSwitch, func(v *View) *bool { return &v.IsLarge }),
	field("selected", aWholeFrom(0), func(v *View) *int { return &v.Selected }),
	field("paused", aSwitch, func(v *View) *bool { return &v.IsPaused }),
	field("graphs", listOf("graph", maxNames, aText, inLine), func(v *View) *[]string { return &v.Graphs }),
	field("score", aSwitch, func(v *View) *bool { return &v.IsScored }),
}})
