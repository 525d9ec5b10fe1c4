package ui

import (
	"slices"
	"strings"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/widget"
)

const paletteKey = ":"

// palette is the dialog that finds a command by a few letters of what it does, and shows its key for next time.
type palette struct {
	*widget.Picker
	window   *window
	commands []command
}

type command struct {
	widget.Item
	also string // other words that it is found by
}

func newPalette(w *window) *palette {
	w.world.catchUp() // what is available may depend on a key typed ahead
	p := &palette{window: w}
	p.addGame()
	p.addActions()
	p.addControls()
	p.addScenes()
	p.Picker = widget.NewPicker(p.search, w.dialogs.close)
	p.Title, p.Prompt, p.Width, p.Height = "Find a command", "Do", 52, 14
	p.NoMatch = "No command has such a word. Try gravity, scene, shot, graph or GIF."
	return p
}

func (p *palette) add(item widget.Item, also string, run func()) {
	item.Name, item.Pick = capitalized(item.Name), func() {
		p.window.dialogs.close()
		run()
	}
	p.commands = append(p.commands, command{item, also})
}

// addGame has the buttons of a game, or of its practice.
func (p *palette) addGame() {
	w, client := p.window, p.window.world.client
	if w.world.IsPractice {
		p.add(widget.Item{Name: "back to the game"}, "pool practice", w.files.endPractice)
	}
	if w.world.Game == nil {
		return
	}
	p.add(widget.Item{Name: "new game"}, "pool rack another", client.Rack)
	p.add(widget.Item{Name: "practice, with no rules"}, "pool practise", client.Practise)
	for _, level := range scene.Levels() {
		p.add(widget.Item{Name: "play the computer: " + level}, "pool against level difficulty", func() { client.ChooseOpponent(level) })
	}
	p.add(widget.Item{Name: "play a friend"}, "pool against", func() { client.ChooseOpponent("") })
}

// addActions has a command for each thing that a key does.
func (p *palette) addActions() {
	w := p.window
	for _, a := range allActions() {
		names := a.each
		if names == nil && len(a.keys) > 0 && a.keys[0] != paletteKey {
			names = []string{a.help}
		}
		for i, name := range names {
			p.add(widget.Item{Name: name, Key: a.keys[i], IsUnavailable: w.whyNot(a) != ""}, a.label+" "+a.also, func() { w.perform(a.keys[i]) })
		}
	}
}

// addControls has what no key does.
func (p *palette) addControls() {
	w := p.window
	showing := func(t tab, then func()) func() {
		return func() {
			showTab(w, int(t))
			then()
		}
	}
	for _, o := range overlays {
		if o.key == "" {
			p.add(widget.Item{Name: o.command()}, "overlay "+o.label, func() { w.arena.overlays.toggle(o.name) })
		}
	}
	for slider := range edit.Parameters {
		if name := slider.String(); w.panel.play.offered[slider] {
			about := explanations[name] + " " + explanations["Play: "+name]
			set := showing(playTab, func() { w.router.SetFocus(w.panel.play.sliders[slider].Items[0]) })
			if g := w.world.Game; g != nil { // it has the sliders' place
				set = func() { w.status.say(g.WhyNoEdit) }
			}
			p.add(widget.Item{Name: "set the " + strings.ToLower(name), IsUnavailable: w.world.Game != nil}, about, set)
		}
	}
	for _, name := range partNames() {
		p.add(widget.Item{Name: "build: " + strings.ToLower(name)}, "add place "+explanations["Parts: "+name], showing(buildTab, func() {
			w.panel.build.choose(name)
			w.panel.build.placeInTheOpen()
		}))
	}
	p.add(widget.Item{Name: "read the scene's description"}, "about", w.readDescription)
}

func (p *palette) addScenes() {
	for _, entry := range scene.Builtins() {
		p.add(widget.Item{Name: "open " + entry.Name}, entry.Group+" "+entry.Description, func() {
			if err := p.window.files.openBuiltin(entry.Name); err != nil {
				p.window.status.say(err.Error())
			}
		})
	}
}

// search puts first the commands that have the typed words in their names.
func (p *palette) search(typed string) []widget.Item {
	var named, others []widget.Item
	for _, c := range p.commands {
		if c.Matches(typed) {
			named = append(named, c.Item)
		} else if (widget.Item{Name: c.Name, About: c.also}).Matches(typed) {
			others = append(others, c.Item)
		}
	}
	return slices.Concat(named, others)
}

// Hints implements widget.Dialog.
func (p *palette) Hints() []widget.Hint {
	return hintsOf("type", "what you want", "↑↓", "choose", "Enter", "do it", "Esc", "cancel")
}
