package scene_test

import (
	"strings"
	"testing"

	"example.com/carom/sim/scene"
)

func TestATableMustStartWithinItsLimit(t *testing.T) {
	titles := func(kib int) string { return strings.Repeat(strings.Repeat("t", 1023)+"\n", kib) }
	for name, c := range map[string]struct {
		text, columns string
		isRefused     bool
	}{
		"just within":       {titles(1023) + "x,y,radius\n5,5,1\n" + strings.Repeat("\n", 2000), "", false},
		"just past":         {titles(1024) + "x,y,radius\n5,5,1\n", "", true},
		"a header too long": {"x,y,radius" + strings.Repeat(",", 1<<20) + "\n5,5,1\n", "", true},
		"rows too far down": {titles(1024) + "5,5,1\n", "x,y,radius", true},
	} {
		file, err := readTabular(t, c.text, c.columns, scene.Options{})
		if c.isRefused && (err == nil || !strings.Contains(err.Error(), "1 MiB")) || !c.isRefused && len(file.State.Balls) != 1 {
			t.Errorf("%s: got %d balls and the error %v", name, len(file.State.Balls), err)
		}
	}
}
