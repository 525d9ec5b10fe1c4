package ui

import (
	"os"
	"reflect"
	"slices"
	"testing"

	"example.com/carom/sim/scene"
)

func TestASavedLessonOpensReadyAndIsWhatResetReturnsTo(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("a.txt", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	author := startWith(t, twoCarts+"3")
	author.clickOn(t, "Title, description")
	author.typeSlowly("[red]Carts\tWho wins?\r4vs\x15lesson\r")
	author.wantShown(t, `Saved lesson\.json`)
	author.typeSlowly("cxr")
	author.wantVelocities(t, 3, 0)

	student := startWith(t, "t o")
	student.wantShown(t, `new .*\n.* lesson\.json .*\n.* Collisions ─.*\n.* two-balls `)
	student.typeSlowly("les\r")
	for student.dialogs.current != nil {
		student.dialogs.current.(*loading).poll()
	}
	student.wantShown(t, `\[red\]Carts`, "Ball 2 ")
	want := scene.View{Tab: "ball", Overlays: []string{"arrows"}, Selected: 2, IsPaused: true}
	if v := student.world; !reflect.DeepEqual(student.view(), want) || v.Time != 0 || v.Description != "Who wins?" {
		t.Errorf("it opens at %v with %+v and %q", v.Time, student.view(), v.Description)
	}
}

func TestASceneWithNoViewLeavesTheScreenAlone(t *testing.T) {
	w := startWith(t, "t4ocradle\r")
	if v := w.view(); v.Tab != "ball" || !slices.Contains(v.Overlays, "trails") {
		t.Errorf("the view is %+v", v)
	}
	w.typeSlowly("t1 ")
	if v := w.view(); v.SetsScreen() {
		t.Errorf("a plain screen has the view %+v", v)
	}
}
