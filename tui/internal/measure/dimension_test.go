package measure

import "testing"

func TestAUnitFollowsFromTheBaseUnits(t *testing.T) {
	si, deep, small := Units{"kg", "m", "s", false}, Units{"kg", "m", "", true}, Units{"g", "mm", "s", false}
	atomic, cgs, lengthOnly := Units{"u", "Å", "ps", true}, Units{"g", "cm", "s", false}, Units{Length: "ft"}
	for _, c := range []struct {
		units     Units
		dimension Dimension
		want      string
	}{
		{si, Energy, "J"}, {si, Pressure, "N/m"}, {deep, Pressure, "Pa"}, {si, Volume, "m²"}, {deep, Volume, "m³"}, {deep, Stiffness, "N/m"},
		{si, Momentum, "N·s"}, {si, Damping, "kg/s"}, {si, Acceleration, "m/s²"}, {si, Dimension{}, ""},
		{small, Energy, "nJ"}, {small, Force, "µN"}, {small, Pressure, "mN/m"}, {small, Momentum, "g·mm/s"}, {cgs, Energy, "g·cm²/s²"},
		{atomic, Pressure, "u/(Å·ps²)"}, {atomic, Spin, "rad/ps"}, {atomic, Rate, "/ps"},
		{Units{Length: "light yr", Time: "1/Hz"}, Acceleration, "(light yr)/(1/Hz)²"}, {Units{Length: "light yr"}, Length, "light yr"},
		{lengthOnly, Velocity, "ft/s"}, {lengthOnly, Energy, ""}, {Units{}, Duration, "s"}, {Units{}, Angle, "°"}, {Units{}, Length, ""},
	} {
		if got := c.units.Of(c.dimension); got != c.want {
			t.Errorf("in %v, %+v is %q, want %q", c.units, c.dimension, got, c.want)
		}
	}
}
