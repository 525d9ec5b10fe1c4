package scene_test

import (
	"cmp"
	"fmt"
	"image/color"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

// everyKind has one of each thing that a state can list, and an obstacle of each shape.
const everyKind = `{"arena": {"width": 90, "height": 90, "depth": 90}, "table": {}, "view": {"overlays": ["a"], "graphs": ["b"]},
	"balls": [{"x": 1, "y": 1, "radius": 1, "number": 4}],
	"sources": [{"x": 1, "y": 1, "radius": 1, "rate": 1, "count": 1}],
	"zones": [{"x": 1, "y": 1, "radius": 1}, {"x": 1, "y": 1, "width": 1, "height": 1}],
	"game": {"rules": "nine-ball"},
	"links": [{"type": "spring", "a": 4, "b": 5, "stiffness": 1, "cut": {"time": 1}}, {"type": "string", "a": 4, "b": {"x": 1, "y": 2}}, {"type": "rod", "a": 4, "b": 5}],
	"obstacles": [
		{"type": "box", "x": 1, "y": 1, "width": 1, "height": 1, "mass": 1},
		{"type": "paddle", "x": 1, "y": 1, "length": 1, "move": {"duration": 1}},
		{"type": "ring", "x": 1, "y": 1, "radius": 1, "turn": {"rate": 1, "x": 0, "y": 0}},
		{"type": "line", "points": [[1, 1], [2, 2]]},
		{"type": "bitmap", "x": 1, "y": 1, "cell": 1, "rows": ["#"]}]}`

// unsaved are the fields that no file holds. All but balls run through the whole depth.
var unsaved = []string{
	".Stats", ".ZoneCounts", ".State.Balls.Laps", ".State.Sources.Ball.Laps", ".State.Sources.Ball.Number", ".State.Zones.Position.Z", ".State.Obstacles.Position.Z", ".State.Obstacles.Velocity.Z",
	".State.Obstacles.Points.Z", ".State.Obstacles.Move.By.Z", ".State.Obstacles.Turn.Pivot.Z",
	".Game.Rules", // it is saved, but has no other value to try
}

// eachLeaf visits what is no struct and no list, and any list that is empty.
func eachLeaf(v reflect.Value, path string, visit func(leaf reflect.Value, path string)) {
	switch t := v.Type(); {
	case t.Kind() == reflect.Struct && t != reflect.TypeFor[sim.Coefficient]() && t != reflect.TypeFor[color.RGBA]() && t != reflect.TypeFor[sim.Label]():
		for i := range t.NumField() {
			eachLeaf(v.Field(i), path+"."+t.Field(i).Name, visit)
		}
	case t.Kind() == reflect.Slice && v.Len() > 0:
		for i := range v.Len() {
			eachLeaf(v.Index(i), path, visit)
		}
	default:
		visit(v, path)
	}
}

func leavesAt(s *scene.Scene, path string) (leaves []string) {
	eachLeaf(reflect.ValueOf(s).Elem(), "", func(leaf reflect.Value, at string) {
		if at == path {
			leaves = append(leaves, fmt.Sprint(leaf))
		}
	})
	return leaves
}

// change is false for a leaf that it cannot change.
func change(leaf reflect.Value) bool {
	switch leaf := leaf.Addr().Interface().(type) {
	case *float64:
		*leaf += 0.25
	case *int:
		*leaf++
	case *bool:
		*leaf = !*leaf
	case *string:
		*leaf = cmp.Or(map[string]string{"medium": "hard"}[*leaf], *leaf+"#")
	case *[2]string:
		leaf[1] += "#"
	case *scene.BallSet:
		*leaf = leaf.With(9)
	case *sim.Shape:
		*leaf = sim.Shape(strings.Replace(string(*leaf), "ring", "peg", 1))
	case *sim.LinkType:
		*leaf = sim.LinkType(strings.Replace(string(*leaf), "rod", "string", 1))
	case *sim.Coefficient:
		*leaf = sim.Stated(0.25)
	case *sim.Label:
		*leaf, _ = sim.NewLabel("9")
	case *sim.Axes:
		leaf[0] = true
	case *color.RGBA:
		*leaf = color.RGBA{1, 2, 3, 255}
	default:
		return false
	}
	return true
}

// A field that is added to a scene, or to anything in one, fails here until it has a key.
func TestEveryFieldOfASceneIsSavedAndLoaded(t *testing.T) {
	s, survives := read(t, everyKind), map[string]bool{}
	eachLeaf(reflect.ValueOf(&s).Elem(), "", func(leaf reflect.Value, path string) {
		was := reflect.New(leaf.Type()).Elem()
		was.Set(leaf)
		isKept := false
		if change(leaf) && !leaf.Equal(was) {
			file, err := scene.ReadFile(strings.NewReader(write(t, s, nil)), scene.Options{})
			isKept = err == nil && slices.Equal(leavesAt(&file.Scene, path), leavesAt(&s, path))
		}
		survives[path] = survives[path] || isKept
		leaf.Set(was)
	})
	for path, isKept := range survives {
		hasItemsElsewhere := slices.ContainsFunc(slices.Collect(maps.Keys(survives)), func(other string) bool { return strings.HasPrefix(other, path+".") })
		if !hasItemsElsewhere && isKept == slices.Contains(unsaved, path) {
			t.Errorf("Scene%s loads back: %v", path, isKept)
		}
	}
}
