package ui

import (
	"slices"
	"strings"
	"unicode"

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
	p.Title, p.Prompt, p.Width, p.Height = "Find a command", "Search", 52, 14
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
		if len(a.keys) == 0 || a.keys[0] == paletteKey {
			continue
		}
		for i, name := range a.commands() {
			p.add(widget.Item{Name: name, Key: a.keys[i], IsUnavailable: w.whyNot(a) != ""}, a.label+" "+a.also, func() { w.perform(a.keys[i]) })
		}
	}
}

// sliderWords are what people want of each.
var sliderWords = [edit.Parameters]string{
	edit.Size: "bigger larger smaller radius", edit.Speed: "faster slower temperature hotter colder", edit.Gravity: "weight",
	edit.Restitution: "restitution elastic bouncy", edit.Friction: "rough", edit.Tempo: "faster slower time",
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
	p.add(widget.Item{Name: "show the energy and other readings", Key: "5"}, "momentum pressure temperature", showing(labTab, func() {}))
	p.add(widget.Item{Name: "read the scene's description"}, "about", w.readDescription)
	// In a game, these say why they cannot be used.
	addEdit := func(item widget.Item, also string, run func()) {
		if g := w.world.Game; g != nil {
			item.IsUnavailable, run = true, func() { w.status.say(g.WhyNoEdit) }
		}
		p.add(item, also, run)
	}
	for slider := range edit.Parameters {
		name, play := slider.String(), w.panel.play
		also := explanations[name] + " " + explanations["Play: "+name] + " " + sliderWords[slider]
		addEdit(widget.Item{Name: "set the " + strings.ToLower(name)}, also, showing(playTab, func() {
			play.offered[slider] = true
			w.router.SetFocus(play.sliders[slider].Items[0])
		}))
	}
	for _, name := range partNames() {
		addEdit(widget.Item{Name: "build: " + strings.ToLower(name), About: explanations["Parts: "+name]}, "add place", showing(buildTab, func() {
			w.panel.build.choose(name)
			w.panel.build.placeInTheOpen()
		}))
	}
}

func (p *palette) addScenes() {
	f := p.window.files
	for _, entry := range f.served.withBuiltins() {
		p.add(widget.Item{Name: "open " + entry.Name}, entry.Group+" "+entry.Description, func() { f.report(f.openListed(entry.Name)) })
	}
}

// search puts first the commands that have the typed words in their names.
func (p *palette) search(typed string) []widget.Item {
	typed = p.corrected(typed)
	var named, others []widget.Item
	for _, c := range p.commands {
		if (widget.Item{Name: c.Name}).Matches(typed) {
			named = append(named, c.Item)
		} else if (widget.Item{Name: c.words()}).Matches(typed) {
			others = append(others, c.Item)
		}
	}
	return slices.Concat(named, others)
}

func (c command) words() string { return c.Name + " " + c.About + " " + c.also }

// corrected puts the nearest word that a command has in place of each that none has.
func (p *palette) corrected(typed string) string {
	var all strings.Builder
	for _, c := range p.commands {
		all.WriteString(strings.ToLower(c.words()) + " ")
	}
	known := strings.FieldsFunc(all.String(), func(r rune) bool { return !unicode.IsLetter(r) })
	words := strings.Fields(typed)
	for i, word := range words {
		if (widget.Item{Name: all.String()}).Matches(word) {
			continue
		}
		near, found := scene.Nearest(word, known)
		if !found { // so nothing will match
			break
		}
		words[i] = near
	}
	return strings.Join(words, " ")
}

// Hints implements widget.Dialog.
func (p *palette) Hints() []widget.Hint {
	return hintsOf("type", "what you want", "↑↓", "choose", "Enter", "do it", "Esc", "cancel")
}
