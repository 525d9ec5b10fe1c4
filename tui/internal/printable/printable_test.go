package printable

import "testing"

func TestAUnitIsNeverRunIntoAPrefix(t *testing.T) {
	for want, got := range map[string]string{
		"2.5M": Measured(2.5e6, 3, ""), "-2.5e6 m²": Measured(-2.5e6, 3, "m²"), "1e7 J": Measured(9_999_999, 3, "J"), "45°/s": Measured(45, 3, "°/s"), "4.14e-21 J": Measured(4.141e-21, 3, "J"),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFormats(t *testing.T) {
	for _, c := range [][2]string{
		{Number(0.25, 3), "0.25"}, {Number(-1234.5, 3), "-1230"}, {Number(4.8e17, 5), "4.8e17"}, {Number(999999999.9, 3), "1e9"}, {Number(2e-16, 1), "2e-16"},
		{Brief(2.5e8, 2), "250M"}, {Brief(-999999.9, 3), "-1M"}, {Brief(1200, 2), "1200"}, {Brief(1e15, 2), "1e15"},
		{Count(12), "12"}, {Count(-123_456), "-123,456"}, {Count(1_234_567), "1,234,567"},
		{Text("a\x1b[2J\u009b\u202e\n[red]é"), "a\ufffd[2J\ufffd\ufffd [red]é"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
