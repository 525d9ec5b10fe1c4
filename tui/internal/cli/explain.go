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
	switch err = loaded.Cite(err); {
	case !errors.Is(err, sim.ErrNoRoom):
		return f.citeOverrides(err, &loaded.State)
	case f.Radius != nil:
		return fmt.Errorf("%w; try fewer balls, a smaller --radius or a larger --arena", err)
	}
	return fmt.Errorf("%w; try fewer balls or a larger --arena", err)
}

// citeOverrides adds to an error the flags that may have caused it, since the scene may be sound without them.
func (f *worldFlags) citeOverrides(err error, state *sim.State) error {
	var given []string
	if f.Arena != nil {
		given = append(given, "--arena "+f.Arena.String())
	}
	if f.Radius != nil {
		given = append(given, "--radius "+formatFlagValue(*f.Radius))
	}
	if f.Gravity != nil && *f.Gravity != 0 && state.Table != (sim.Table{}) {
		given = append(given, "--gravity "+formatFlagValue(*f.Gravity))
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

// formatFlagValue keeps as many digits as survive being read as a float64.
func formatFlagValue(x float64) string { return printable.Number(x, 15) }
