//go:build !purego

package kernel

import (
	"fmt"
	"testing"

	"golang.org/x/sys/cpu"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/testkit"
)

// heap is contacts that share members, so that each reads what others have written.
type heap struct {
	Contacts  []Contact
	Infos     []Info
	Frictions []FlatFriction
	Motions   []Motion
	Rims      []geom.Vec
}

func randomHeap(c testkit.Chance, dimensions, contacts int) (h heap) {
	const members = 12
	for range members {
		h.Motions, h.Rims = append(h.Motions, Motion{Velocity: c.Vec(dimensions), Shift: c.Vec(dimensions).Scale(0.01)}), append(h.Rims, c.Vec(3))
	}
	for range contacts {
		a, share, gap := c.Int32N(members), c.Float64(), c.Between(-0.02, 0.02)*float64(c.IntN(3))
		h.Contacts = append(h.Contacts, Contact{c.Direction(dimensions), gap, max(0, c.Between(-1, 2)), share, 1 - share, a, (a + 1 + c.Int32N(members-1)) % members})
		h.Infos = append(h.Infos, Info{Gap: gap})
		h.Frictions = append(h.Frictions, FlatFriction{c.Between(-0.3, 0.3), gap, c.Float32(), c.Float32(), c.Float32(), c.Float32()})
	}
	return h
}

func TestAVXGivesThePortableBits(t *testing.T) {
	if !cpu.X86.HasAVX2 {
		t.Skip("this processor has no AVX2")
	}
	soft, first, second := NewSoftness(0.01), testkit.Seeded(), testkit.Seeded()
	for contacts := range 120 {
		dimensions := 2 + contacts%2
		a, b := randomHeap(first, dimensions, contacts), randomHeap(second, dimensions, contacts)
		compare := func(kernel string) { // as text, which tells −0 from 0
			testkit.Equal(t, kernel, fmt.Sprint(a), fmt.Sprint(b))
		}
		solveAVX(a.Contacts, a.Motions, &soft)
		solvePortable(b.Contacts, b.Motions, &soft)
		compare("solve")
		relaxAVX(a.Contacts, a.Infos, a.Motions, 50)
		relaxPortable(b.Contacts, b.Infos, b.Motions, 50)
		compare("relax")
		relaxFlatAVX(a.Contacts, a.Frictions, a.Motions, a.Rims, 50)
		relaxFlatPortable(b.Contacts, b.Frictions, b.Motions, b.Rims, 50)
		compare("relaxFlat")
	}
}
