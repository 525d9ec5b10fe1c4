package cli

import (
	"slices"

	"example.com/carom/sim/scene"
)

// settingFlags say how SCENE is read, and edit it.
type settingFlags struct {
	Set     []scene.Setting `sep:"none" placeholder:"PATH=VALUE" help:"Set any key of the scene, such as balls.2.mass=3; it may be repeated."`
	Columns *scene.Columns  `placeholder:"_,x,y,..." help:"Name the columns of a table of balls with no header; _ skips one."`
}

// A setting has the last word, but it must also act as an edit of the file would,
// and come before random balls are placed. So the settings are applied in three rounds.

// settingsOfScene are applied as it is read. They leave out what flags have yet to add to.
func (f *worldFlags) settingsOfScene() []scene.Setting {
	return f.settingsWhere(func(key string) bool {
		return !f.isOfRandomBalls(key) && (key != "obstacles" || f.bitmapFlag() == "")
	})
}

// settingsAfterFlags win back what other flags have overridden. The fills are balls by then.
func (f *worldFlags) settingsAfterFlags() []scene.Setting {
	if f.Gravity == nil && f.Restitution == nil && f.Friction == nil && f.Arena == nil && f.Radius == nil && f.Speed == nil && f.bitmapFlag() == "" {
		return nil
	}
	return f.settingsWhere(func(key string) bool { return !f.isOfRandomBalls(key) && key != "fills" })
}

// settingsOfRandomBalls are applied once those are made.
func (f *worldFlags) settingsOfRandomBalls() []scene.Setting {
	return f.settingsWhere(f.isOfRandomBalls)
}

func (f *worldFlags) isOfRandomBalls(key string) bool { return key == "balls" && f.hasRandomBalls() }

// setsGeometry is true if the arena must keep its shape, and not take the window's.
func (f *settingFlags) setsGeometry() bool {
	return f.setsAny("arena", "balls", "fills", "obstacles", "sources", "zones")
}

func (f *settingFlags) setsAny(keys ...string) bool {
	return slices.ContainsFunc(f.Set, func(s scene.Setting) bool { return slices.Contains(keys, s.Key()) })
}

func (f *settingFlags) settingsWhere(hasKey func(key string) bool) []scene.Setting {
	return slices.DeleteFunc(slices.Clone(f.Set), func(s scene.Setting) bool { return !hasKey(s.Key()) })
}
