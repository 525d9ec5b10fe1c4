package scene

// Units names what a scene's numbers are in, for the screen. They convert nothing. Each is any text, or empty for none.
type Units struct{ Length, Mass, Time string }

var unitsObject = describe(object[Units]{name: "the units", owner: "the unit of ", keys: []key[Units]{
	field("length", aText, func(u *Units) *string { return &u.Length }),
	field("mass", aText, func(u *Units) *string { return &u.Mass }),
	field("time", aText, func(u *Units) *string { return &u.Time }),
}})
