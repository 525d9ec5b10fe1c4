package scene

import (
	"errors"
	"fmt"
	"strings"

	"example.com/carom/sim"
)

// Entry names a built-in scene.
type Entry struct {
	Name        string
	Description string // one line that says what to watch
	Group       string // its topic, such as "Collisions"
}

type builtin struct {
	name, title string
	build       func() (sim.State, error)
	description string
}

// builtinGroups is in an order that teaches. Each group has a file of its own.
var builtinGroups = []struct {
	title  string
	scenes []builtin
}{
	{"Collisions", []builtin{
		{"two-balls", "Two balls", twoBalls, "One head-on hit: compare momentum and energy before and after"},
		{"three-balls", "Three balls", threeBalls, "Three sizes: on average the smallest ball moves fastest"},
		{"cradle", "Newton's cradle", cradle, "One ball in, one ball out, and those between stay still"},
		{"paddle", "A paddle at 20 degrees", tiltedPaddle, "In at 90, out at 310; a degree of tilt turns the ball by two"},
		{"pool", "A pool break", pool, "A dead-centre break: the table's two halves start as mirrors"},
		{"pi", "Galperin's blocks", galperin, "Masses 1 and 10,000 collide 314 times: the digits of pi"},
		{"course", "An obstacle course", course, "Pegs, a box, a paddle, a concave star and a loose block"},
		{"stadium", "A circle and a stadium", stadium, "Near paths stay together in a circle, and part in a stadium"},
	}},
	{"Gases and heat", []builtin{
		{"gas", "A gas", gas, "One speed spreads into Maxwell's curve; press 5 to see it"},
		{"mixing", "Two gases", mixing, "A hot and a cold gas mix through a gap, and never part again"},
		{"brownian", "Brownian motion", brownian, "Small balls jostle a large one along a random walk"},
		{"piston", "A piston", piston, "A squeeze heats the gas, and it cools as the piston draws back"},
		{"boyle", "Boyle's law", boyle, "Half the volume, twice the pressure; the Lab graphs it"},
		{"conduction", "Heat conduction", conduction, "Balls are fast at the hot end, and crowd at the cold one"},
	}},
	{"Spin and friction", []builtin{
		{"rolling", "A race down ramps", rolling, "A sphere beats a disc, and a disc beats a hoop"},
		{"superball", "Superballs", superball, "Three equal throws: backspin sends the red one back"},
	}},
	{"Piles", []builtin{
		{"pit", "A ball pit", pit, "3,000 balls pour into a pile and come to rest; k shakes them"},
		{"heap", "A heap", heap, "Rough balls pour into a heap, and its slope stays"},
		{"hourglass", "An hourglass", hourglass, "The sand runs at a steady rate, though less is left above"},
		{"galton", "A Galton board", galton, "Six rows of pegs, six tosses: the bins fill to the binomial"},
	}},
	{"Machines", []builtin{
		{"hexagon", "A spinning hexagon", hexagon, "A spinning drum lifts the balls, so they never come to rest"},
		{"fountain", "A fountain", fountain, "A tap, a wheel and a drain: what comes in goes out, for ever"},
		{"words", "Words in the rain", words, "Rain on letters; carom --text WORDS takes your own"},
	}},
	{"Games", []builtin{
		{"billiards", "Carom billiards", billiards, "A point for hitting both; drag back from white, or press i"},
		{"nine-ball", "Nine-ball", nineBall, "Sink the balls; drag back from white, or press i"},
	}},
	{"3D", []builtin{
		{"gas-3d", "A gas of spheres", gas3D, "Spheres in a box; the arrow keys or a drag turn it"},
		{"pile-3d", "A pile of spheres", pile3D, "Spheres fall and settle in layers; k shakes them"},
	}},
}

// Builtins lists the built-in scenes, group by group.
func Builtins() []Entry {
	var entries []Entry
	for _, group := range builtinGroups {
		for _, b := range group.scenes {
			entries = append(entries, Entry{Name: b.name, Description: b.description, Group: group.title})
		}
	}
	return entries
}

// Builtin returns the built-in scene of this name. The error for an unknown
// name gives the nearest one, if any is near.
func Builtin(name string) (Scene, error) {
	var names []string
	for _, group := range builtinGroups {
		for _, b := range group.scenes {
			if strings.EqualFold(b.name, name) {
				state, err := b.build()
				return Scene{Title: b.title, Description: b.description, TimeScale: 1, State: state, View: builtinView(b.name)}, err
			}
			names = append(names, b.name)
		}
	}
	if near, found := nearest(name, names); found {
		return Scene{}, fmt.Errorf("no built-in scene has that name; the nearest is %q", near)
	}
	return Scene{}, errors.New("no built-in scene has that name; carom scenes lists them")
}

func builtinView(name string) (v View) {
	graphs := "total_energy, ball.speed"
	switch name {
	case "two-balls", "three-balls", "cradle", "paddle", "billiards":
		graphs, v.IsScored = "ball.x, ball.vx, ball.momentum_x, ball.kinetic_energy, ball.speed, total_energy", name == "billiards"
	case "pi":
		graphs = "collisions, momentum_x, total_energy"
	case "gas":
		graphs = "speeds, total_energy, temperature, pressure, zone.inside, mean_squared_displacement"
	case "mixing":
		graphs = "zone.own, zone.inside, speeds, total_energy, temperature, pressure"
	case "brownian":
		graphs = "ball.mean_squared_displacement, ball.distance, speeds, total_energy, temperature"
	case "piston", "boyle":
		graphs = "pressure against volume, temperature against volume, temperature, pressure, volume, speeds, total_energy"
	case "conduction":
		graphs = "zone.temperature, zone.inside, temperature, speeds, total_energy"
	case "rolling", "superball":
		graphs = "ball.height, ball.height against ball.range, ball.vy, ball.speed, total_energy"
	case "pit", "heap", "pile-3d":
		graphs = "total_energy, speeds, temperature"
	case "hourglass":
		graphs = "zone.inside, total_energy, speeds"
	case "galton":
		graphs, v.Overlays = "positions, balls, zone.entered, total_energy", []string{"binomial"}
	case "fountain", "words":
		graphs = "balls, zone.entered, total_energy"
	}
	v.Graphs = strings.Split(graphs, ", ")
	return v
}
