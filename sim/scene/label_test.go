package scene_test

import (
	"strings"
	"testing"

	"example.com/carom/sim/scene"
)

func TestALabelIsTextOfUpToEightCharacters(t *testing.T) {
	const ball = `{"arena": {"width": 9, "height": 9}, "balls": [{"x": 1, "y": 1, "radius": 1, "label": `
	for _, c := range []struct{ text, label, warning, err string }{
		{text: ball + `"éééééééé"}]}`, label: "éééééééé"},
		{text: ball + `"\u001b[1m\""}]}`, label: "\x1b[1m\""},
		{text: ball + `"123456789"}]}`, err: "ball 1: the label has 9 characters"},
		{text: "x,y,radius,label\n1,1,1,007\n", label: "007"},
		{text: "x,y,radius,label\n1,1,1,the first ball\n", warning: "past the limit of 8, so it is ignored"},
		{text: "label,x,y,radius\nA,1,1,1\nTotal,4,4,1\n", err: "hardly a ball"},
	} {
		file, err := scene.ReadFile(strings.NewReader(c.text), scene.Options{})
		if err != nil || c.err != "" {
			if err == nil || c.err == "" || !strings.Contains(err.Error(), c.err) {
				t.Errorf("%s gives the error %v", c.text, err)
			}
			continue
		}
		again := read(t, write(t, file.Scene, nil))
		if label := again.State.Balls[0].Label.String(); label != c.label || !strings.Contains(strings.Join(file.Warnings, ""), c.warning) {
			t.Errorf("%s gives the label %q, and warns %q", c.text, label, file.Warnings)
		}
	}
}
