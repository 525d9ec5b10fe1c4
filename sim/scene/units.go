package scene

import "unicode/utf8"

// MaxUnitName is the most characters in the name of a unit.
const MaxUnitName = 10

// Units names what a scene's numbers are in, for the screen. They convert nothing. Each is a short text, or empty for none.
type Units struct{ Length, Mass, Time string }

var unitsObject = describe(object[Units]{name: "the units", owner: "the unit of ", keys: []key[Units]{
	field("length", aUnitName, func(u *Units) *string { return &u.Length }),
	field("mass", aUnitName, func(u *Units) *string { return &u.Mass }),
	field("time", aUnitName, func(u *Units) *string { return &u.Time }),
}})

var aUnitName = scalar(func(r *reader, label string) string {
	name := string(r.rawText(label))
	if utf8.RuneCountInString(name) > MaxUnitName {
		r.fail("%s is %s, past the limit of %d characters", label, quote(name), MaxUnitName)
	}
	return name
}, (*writer).quoted)
