package ui

import (
	"cmp"

	"example.com/carom/tui/internal/widget"
)

// explain says what a control does. The button of a key goes by that key's line in the palette.
func (p *panel) explain(c widget.Control) string {
	name := c.Name()
	if c == p.build.palette {
		return cmp.Or(explanations["Parts: "+name], "Enter places one")
	}
	for _, a := range allActions() {
		if _, isButton := c.(*widget.Button); isButton && a.label == name {
			return capitalized(a.commands()[0]) + " (" + a.keys[0] + ")"
		}
	}
	return cmp.Or(explanations[p.subject()+": "+name], explanations[name])
}

// subject is what the open form is about.
func (p *panel) subject() string {
	switch t := p.tab(); {
	case t == fireTab && p.build.sketch.arena.cue.isUp:
		return "Cue"
	case t != buildTab:
		return tabNames[t]
	case p.build.isFilling():
		return fillName
	case anyLink.applies(p.world):
		return "Link"
	case anySource.applies(p.world):
		return "Source"
	}
	return tabNames[buildTab]
}

// explanations go by a control's name. One that means something else in some form is also listed after that
// form's subject. Each fits two lines of the panel.
var explanations = map[string]string{
	"Play: Size":  "Grows or shrinks every ball",
	"Play: Speed": "Multiplies the speed of every ball",
	"Gravity":     "How hard the balls are pulled down",
	"Bounce":      "1 loses nothing in a hit, 0 has no bounce",
	"Friction":    "Grip at a contact, which makes balls spin",
	"Read all":    "Shows the whole description",
	"Playback":    "Slow motion or fast forward; same paths",

	"<<":               "Turns the cue 2° anticlockwise",
	"<":                "Turns the cue 0.2° anticlockwise",
	">":                "Turns the cue 0.2° clockwise",
	">>":               "Turns the cue 2° clockwise",
	"Strength":         "How hard the cue strikes",
	"Play: Side":       "Spin: meets the ball right of its centre",
	"Play: Follow":     "Above 0 it rolls on; below 0 it draws back",
	"Play: Strike":     "Plays the shot",
	"Set it down":      "Leaves the cue ball here, and aims",
	"Move ball":        "Takes the cue ball in hand again",
	"Against":          "The computer's level, or a friend",
	"New game":         "Racks the balls afresh",
	"Another game":     "Racks the balls; the loser breaks",
	"Back to the game": "Takes the game up where it was left",
	"Practice":         "No rules, and the whole forecast",

	"x":           "Its distance from the left wall",
	"y":           "Its distance down from the top",
	"z":           "Its distance from the front",
	"vx":          "Its velocity to the right",
	"vy":          "Its velocity downward",
	"vz":          "Its velocity away from the front",
	"Speed":       "How far it goes in a second",
	"Heading":     "Where it is going, as in 45 up or 30 down",
	"Angle":       "Degrees clockwise: 0 is right, 90 is down",
	"Angle to z":  "Degrees by which it tips away from the front",
	"Radius":      "From its centre to its edge",
	"Mass":        "How hard it is to push aside",
	"Colour":      "A name such as red, or auto",
	"Width":       "Its size from left to right",
	"Height":      "Its size from top to bottom",
	"Depth":       "Above 0 it makes the arena 3D",
	"Along x":     "Periodic: out at the right, in at the left",
	"Along y":     "Periodic: out at the bottom, in at the top",
	"Along z":     "Periodic: out at the back, in at the front",
	"Rolling":     "How soon a rolling ball slows down",
	"Temperature": "Warms or cools the balls that hit it to this kT",

	"Ball: Height": "The gap between the ball and the floor",
	"Momentum x":   "Its mass times vx",
	"Momentum y":   "Its mass times vy",
	"Momentum z":   "Its mass times vz",
	"Kinetic":      "Its energy of flight and spin",
	"Spin":         "Shows its spin and its surface",
	"wx":           "Its spin about x, in radians a second",
	"wy":           "Its spin about y, in radians a second",
	"wz":           "Its spin, clockwise, in radians a second",
	"Inertia":      "0.4 for a sphere, 0.5 a disc, 1 a hoop",

	"Cue: Speed":  "The speed that the shot adds",
	"Cue: Height": "Above 0 gives top spin, below 0 back spin",
	"Side":        "Strikes right of the centre, for side spin",
	"Strike":      "Plays the shot",
	"Cue: Cancel": "Puts the cue down",

	"Parts: Ball":    "A ball at rest",
	"Parts: Peg":     "A fixed, round obstacle",
	"Parts: Box":     "A fixed rectangle",
	"Parts: Block":   "A loose box that the balls can push",
	"Parts: Paddle":  "A bar that a and d tilt",
	"Parts: Wedge":   "A fixed triangle",
	"Parts: Ring":    "A hollow circle",
	"Parts: Arc":     "Part of a ring, such as a bowl",
	"Parts: Line":    "A wall, drawn point by point",
	"Parts: Polygon": "A solid shape, drawn point by point",
	"Parts: Text":    "A word, as a wall",
	"Parts: Piston":  "A wall that you can push",
	"Parts: Source":  "A tap that pours balls",
	"Parts: Drain":   "A hole that takes balls away",
	"Parts: Zone":    "An area that counts the balls in it",
	"Parts: Rod":     "Holds a ball at a fixed distance",
	"Parts: String":  "Hangs a pendulum; it can go slack",
	"Parts: Spring":  "Pulls and pushes, by Hooke's law",
	"Parts: Fill":    "Many balls at once",

	"Scene":              "Gravity and the size of the arena",
	"Walls":              "The walls' surface and temperature",
	"Title, description": "Names the scene, and says what to watch",
	"Done":               "Finishes the drawing",
	"Back":               "Takes the last point back",
	"Cancel":             "Drops the drawing",

	"Shape":     "Its form and size",
	"Surface":   "Its bounce, friction and temperature",
	"Drive":     "Makes it slide or spin by itself",
	"Length":    "From one end to the other",
	"Size":      "How wide it is, overall",
	"Thickness": "How thick its wall is",
	"Sweep":     "Degrees of the circle; under 360 is an arc",
	"Ends":      "Whether the last point joins the first",
	"New text":  "Words to put in its place",
	"Kind":      "Still, sliding or spinning",
	"Stroke x":  "How far it slides to the right",
	"Stroke y":  "How far it slides down",
	"Duration":  "The time for one stroke",
	"Repeat":    "Whether it goes back and forth",
	"Turn rate": "How fast it spins, clockwise",
	"Pivot x":   "Its axle's distance from the left wall",
	"Pivot y":   "Its axle's distance down from the top",

	"Flow":          "How it pours",
	"Balls":         "What it pours",
	"Rate":          "Balls poured in a second",
	"Source: Speed": "The speed at which the balls leave",
	"Spread":        "The width of the spray, in degrees",
	"Balls left":    "How many more it will pour",
	"Label":         "Up to 8 characters, drawn on the ball",
	"Name":          "Labels it, here and in graphs",
	"Drain":         "Whether it takes away the balls that enter",

	"Link":          "Its length, angle and tension",
	"Link: More":    "Its type, its fixed point and its cut",
	"Link: Length":  "Centre to centre; a spring's, at rest",
	"Link: Angle":   "Pulls it aside: 0 hangs down, 90 is right",
	"Ball: Angle":   "Pulls it aside: 0 hangs down, 90 is right",
	"Stiffness":     "The force for each unit of stretch",
	"Damping":       "The force for each unit of stretching speed",
	"Link: Bounce":  "How it rebounds as it snaps taut",
	"Type":          "A rod, a string or a spring",
	"Link: Pivot x": "Its fixed end's distance from the left",
	"Link: Pivot y": "Its fixed end's distance from the top",
	"Pivot z":       "Its fixed end's distance from the front",
	"Cut at":        "The time on the clock at which it goes",
	"Cut energy":    "What the cut gives its ends, as an explosion",
	"Sticky":        "It sticks to any ball that it hits",

	"In":                "The part of the arena to fill",
	"Fill: Radius":      "The size of each ball, from centre to edge",
	"Fill: Mass":        "The mass of each ball",
	"Count":             "How many balls to add",
	"Fill: Temperature": "Gives random speeds, as in a gas of this kT",
	"or Speed":          "Gives every ball this one speed",
	"Add balls":         "Adds all of them, if they fit",
	"Close":             "Shuts this form",
}
