package sim

import (
	"fmt"
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// An edit keeps the lengths of rods and strings, by moving their balls. That and the parting
// of balls that overlap each undo some of the other, so they take turns.
const (
	arrangeRounds = 60
	reachRounds   = 100
	relaxWork     = 200_000 // links that one round may look at
	exactLength   = 1e-12   // the share of its length by which a link is then out
	leastProgress = 1e-6    // the share by which a pass changes that, unless it is stuck
)

var errOutOfReach = fmt.Errorf("%w: the rods and strings do not reach", ErrNoRoom)

// ties says what an edit has done to linked balls.
type ties struct {
	strained []int // the indices of balls whose links may be out
	isPull   bool  // the first of them leads the others
}

// arrange is separate for balls that may be linked. After an error the state is of no use.
func (s *State) arrange(old *model.Scenery, tolerance float64, work int, t ties) (scenery *model.Scenery, moved []int, err error) {
	if len(s.Links) == 0 {
		return s.separate(old, tolerance, work)
	}
	given, all := slices.Clone(s.Balls), s.linkage()
	var tied linkage
	pushed := t.strained
	for round := range arrangeRounds {
		tied = all.around(slices.Concat(t.strained, moved))
		if round == 0 && t.isPull {
			tied.reach(pushed[0])
		}
		tied.relax()
		if k := slices.IndexFunc(tied.ties, s.isOut); k >= 0 { // relaxing is slow along a long chain
			tied.reach(tied.ties[k].a)
			tied.relax()
		}
		if old, pushed, err = s.separate(old, tolerance, work); err != nil {
			return nil, nil, err
		}
		moved = slices.Compact(slices.Sorted(slices.Values(slices.Concat(moved, pushed))))
		if !slices.ContainsFunc(pushed, all.holds) {
			break
		}
	}
	if slices.ContainsFunc(all.around(slices.Concat(t.strained, moved)).ties, s.isOut) {
		return nil, nil, errOutOfReach
	}
	moved = moved[:0]
	for i := range given {
		if given[i].Position != s.Balls[i].Position {
			moved = append(moved, i)
		}
	}
	return old, moved, nil
}

func (s *State) isOut(t tie) bool { return !t.allows(s.Span(t.Link)) }

// tie is a rod or a string, with the indices of its balls. b is −1 for a fixed point.
type tie struct {
	*Link
	a, b int
}

// linkage is some of a state's rods and strings.
type linkage struct {
	state *State
	ties  []tie
	of    map[int][]tie // each ball's
}

func (s *State) linkage() linkage {
	all := linkage{state: s, of: map[int][]tie{}}
	for i := range s.Links {
		if l := &s.Links[i]; l.Type != Spring && l.Length > 0 {
			t := tie{l, s.BallIndex(l.A), s.BallIndex(l.B)}
			all.ties, all.of[t.a], all.of[t.b] = append(all.ties, t), append(all.of[t.a], t), append(all.of[t.b], t)
		}
	}
	return all
}

func (k linkage) holds(ball int) bool { return len(k.of[ball]) > 0 }

// walk visits each tie that can be reached from some balls, nearest first, with the end by which it was reached.
// isFirst says that no other has led to its far end.
func (k linkage) walk(from []int, visit func(t tie, near int, isFirst bool)) {
	seen, visited := map[int]bool{}, map[*Link]bool{}
	for _, ball := range from {
		seen[ball] = true
	}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		for _, t := range k.of[queue[0]] {
			if far := t.a + t.b - queue[0]; !visited[t.Link] {
				isFirst := far >= 0 && !seen[far]
				if visited[t.Link] = true; isFirst {
					seen[far], queue = true, append(queue, far)
				}
				visit(t, queue[0], isFirst)
			}
		}
	}
}

// around returns the part that some balls are tied to. Where two balls have outgrown their link, it grows too.
func (k linkage) around(balls []int) linkage {
	part := linkage{state: k.state, of: k.of}
	k.walk(balls, func(t tie, _ int, _ bool) {
		if a, b := k.state.Ends(t.Link); t.b >= 0 && t.Length < (a.Radius+b.Radius)*(1-geom.Touch) {
			t.Length = a.Radius + b.Radius
		}
		part.ties = append(part.ties, t)
	})
	return part
}

// correct brings a tie to its length, with a share of the move made by its first ball. It returns the share of its length that it was out by.
func (k linkage) correct(t tie, share float64) float64 {
	a, b := &k.state.Balls[t.a].Position, &t.Anchor
	if t.b >= 0 {
		b = &k.state.Balls[t.b].Position
	} else {
		share = 1
	}
	along, span := geom.Direction(geom.Vec(a.Sub(k.state.Beside(*b, *a))))
	excess := t.excess(span)
	*a, *b = a.Sub(Vec(along).Scale(excess*share)), b.Add(Vec(along).Scale(excess*(1-share)))
	return math.Abs(excess) / t.Length
}

// reach takes a ball as near as it can come to where it has been put. The others follow it, and then
// they follow the fixed points (Aristidou and Lasenby's FABRIK). That is exact unless the ties form a loop.
func (k linkage) reach(leader int) {
	follow := func(t tie, near int, isFirst bool) {
		if isFirst && near == t.a {
			k.correct(t, 0)
		} else if isFirst {
			k.correct(t, 1)
		}
	}
	fixed := linkage{state: k.state, of: map[int][]tie{}}
	for _, t := range k.ties {
		fixed.of[t.a], fixed.of[t.b] = append(fixed.of[t.a], t), append(fixed.of[t.b], t)
	}
	goal := k.state.Balls[leader].Position
	for range min(reachRounds, 1+relaxWork/(10*len(k.ties)+1)) {
		k.state.Balls[leader].Position = goal
		k.walk([]int{leader}, follow)
		fixed.walk([]int{-1}, follow)
	}
}

// relax corrects one tie after another until all are right, or the walls keep them from getting better. It leaves their balls in the arena.
func (k linkage) relax() {
	for work, worst, before := relaxWork, 1.0, 0.0; work > 0 && worst > exactLength && math.Abs(worst-before) > leastProgress*worst; work -= len(k.ties) {
		worst, before = 0, worst
		for _, t := range k.ties {
			worst = max(worst, k.correct(t, 0.5))
			k.confine(t.a)
			k.confine(t.b)
		}
	}
}

func (k linkage) confine(ball int) {
	if ball >= 0 {
		b, arena := &k.state.Balls[ball], model.Scenery{Arena: geom.Vec(k.state.Arena), Period: k.state.period()}
		b.pushTo(arena.Confine(model.Shape{Radius: b.Radius}, geom.Vec(b.Position)), &arena.Period)
	}
}
