package scene_test

import (
	"strings"
	"testing"

	"example.com/carom/sim/scene"
)

func TestATablesLimitsHoldAtTheirEdgesAndAreNamed(t *testing.T) {
	const table = "x,y,radius\n5,5,1\n"
	wide := func(size int) string {
		return "x,y," + strings.Repeat("n", size-len("x,y,,radius")) + ",radius\n5,5,,1\n"
	}
	for name, c := range map[string]struct{ text, columns, refusal string }{
		"10,000 lines above":  {strings.Repeat("title\n", 10_000) + table, "", ""},
		"10,001 lines above":  {strings.Repeat("title\n", 10_001) + table, "", "10,000 lines"},
		"2 MiB above":         {strings.Repeat(strings.Repeat("t", 1023)+"\n", 2048) + table, "", "1 MiB"},
		"a header of 16 KiB":  {wide(16 << 10), "", ""},
		"one byte more":       {wide(16<<10 + 1), "", "line 1: a table's first row is past the limit of 16 KiB"},
		"ten times as much":   {wide(160 << 10), "", "16 KiB"},
		"a long row of cells": {"5,5,1" + strings.Repeat(",", 160<<10) + "\n", "x,y,radius", "16 KiB"},
		"rows too far down":   {strings.Repeat("title\n", 10_001) + "5,5,1\n", "x,y,radius", "10,000 lines"},
	} {
		file, err := readTabular(t, c.text, c.columns, scene.Options{})
		if c.refusal == "" && (err != nil || len(file.State.Balls) != 1) || c.refusal != "" && (err == nil || !strings.Contains(err.Error(), c.refusal)) {
			t.Errorf("%s: got %d balls and the error %v", name, len(file.State.Balls), err)
		}
	}
}
