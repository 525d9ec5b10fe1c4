package cli

import (
	"errors"
	"fmt"
	"strings"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/load"
	"example.com/carom/tui/internal/printable"
)

// explainScatter words an error in making random balls by what the user gave.
func (f *worldFlags) explainScatter(err error, loaded *load.Loaded) error {
	if loaded.Name != "" {
		err = fmt.Errorf("%s: %w", loaded.Name, err)
	}
	switch {
	case !errors.Is(err, sim.ErrNoRoom):
		return f.nameOverrides(err, &loaded.State)
	case f.Radius != nil:
		return fmt.Errorf("%w; try fewer balls, a smaller --radius or a larger --arena", err)
	}
	return fmt.Errorf("%w; try fewer balls or a larger --arena", err)
}

// nameOverrides adds the flags that set keys, changed sizes, added a bitmap or gave a table gravity, since a scene may be sound without them.
func (f *worldFlags) nameOverrides(err error, state *sim.State) error {
	var given []string
	if f.Arena != nil {
		given = append(given, "--arena "+f.Arena.String())
	}
	if f.Radius != nil {
		given = append(given, "--radius "+asTyped(*f.Radius))
	}
	if f.Gravity != nil && *f.Gravity != 0 && state.Table != (sim.Table{}) {
		given = append(given, "--gravity "+asTyped(*f.Gravity))
	}
	if flag := f.bitmapFlag(); flag != "" && f.Scene != "" {
		given = append(given, flag)
	}
	for _, setting := range f.Set {
		given = append(given, setting.String())
	}
	if err == nil || len(given) == 0 {
		return err
	}
	return fmt.Errorf("with %s: %w", strings.Join(given, " "), err)
}

func (a *arenaFlag) String() string {
	size := asTyped(a.X) + "x" + asTyped(a.Y)
	if a.Z > 0 {
		size += "x" + asTyped(a.Z)
	}
	return size
}

// asTyped keeps as many digits as survive being read as a float64.
func asTyped(x float64) string { return printable.Number(x, 15) }
