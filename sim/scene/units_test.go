package scene_test

import (
	"strings"
	"testing"

	"example.com/carom/sim/scene"
)

func TestAUnitsNameHasAtMostTenCharacters(t *testing.T) {
	const text = `{"units": {"length": "ångströms!"}, "arena": {"width": 9, "height": 9}}`
	if got := read(t, text).Units.Length; got != "ångströms!" {
		t.Errorf("the name is %q", got)
	}
	_, err := scene.ReadFile(strings.NewReader(strings.Replace(text, "!", "!!", 1)), scene.Options{})
	if err == nil || !strings.Contains(err.Error(), "length") || !strings.Contains(err.Error(), "limit of 10 characters") {
		t.Errorf("the error is %v", err)
	}
}
