package kind

import (
	"maps"
	"reflect"
	"slices"
	"testing"

	"example.com/carom/sim"
)

func TestATableTakesARowForEachKindOfTheModel(t *testing.T) {
	newTable := reflect.ValueOf(NewTable[int])
	rows := make([]reflect.Value, newTable.Type().NumIn())
	for i := range rows {
		rows[i] = reflect.ValueOf(i)
	}
	got, want := newTable.Call(rows)[0].Interface().(Table[int]), Table[int]{}
	for i, kind := range sim.Kinds() {
		want[kind] = i
	}
	if !maps.Equal(got, want) || !slices.IsSorted(slices.Collect(got.Rows())) {
		t.Errorf("NewTable's parameters go to %v, want %v", got, want)
	}
}
