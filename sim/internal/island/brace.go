package island

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// A tightrope is a row of rods or strings that only just reaches from one fixed point to another. Its balls cannot move, but
// its rows do not say so: they are in line, and would bear a load across them only by an infinite tension. So each of its balls
// is held by braces instead, which are rods along the axes.

// mostSlack is the share of its length by which a tightrope may be longer than the way that it goes. One rod may be out by as much.
const mostSlack = mostMending * tolerance

// noHandle is that of a brace.
const noHandle = math.MaxInt32 - 1

// Bracer finds tightropes. It holds nothing between calls, and the zero value is ready.
type Bracer struct {
	first  []int // for each body, a link's end that is on it, as 2·link + side; or else −1
	next   []int // for each end, another on the same body
	row    []int // the ends by which a row goes on from its start, and from each of its balls
	isHeld []bool
}

// Brace appends braces for the tightropes among some links, whose own rows it lets go. It takes the bodies' positions and sizes.
func (b *Bracer) Brace(links []Link, bodies int, bodyAt func(int) (position geom.Vec, size float64), scenery *model.Scenery) []Link {
	anchors := 0
	for k := range links {
		if links[k].isMooring() {
			anchors++
		}
	}
	if anchors < 2 {
		return links
	}
	b.list(links, bodies)
	for count := 0; count < len(links); { // a ball that is held serves as a fixed point for other rows
		count = len(links)
		for end := range len(b.next) {
			l := &links[end/2]
			if l.Type != model.Spring && !l.isBraced && l.Ends[1-end%2] != model.Fixed && b.isFixed(l.Ends[end%2]) && b.follow(links, end, bodyAt, &scenery.Period) {
				links = b.hold(links, bodyAt, scenery.Dimensions())
			}
		}
	}
	return links
}

func (b *Bracer) isFixed(body int) bool { return body == model.Fixed || b.isHeld[body] }

// hold braces the row that has been followed.
func (b *Bracer) hold(links []Link, bodyAt func(int) (geom.Vec, float64), dimensions int) []Link {
	for _, end := range b.row {
		ball := links[end/2].Ends[end%2]
		links[end/2].IsTaut, links[end/2].isBraced = false, true
		if b.isFixed(ball) {
			continue
		}
		b.isHeld[ball] = true
		position, size := bodyAt(ball)
		for _, axis := range []geom.Vec{{X: 1}, {Y: 1}, {Z: 1}}[:dimensions] {
			brace := model.Link{Type: model.Rod, B: model.Fixed, Anchor: position.Add(axis.Scale(size)), Length: size}
			links = append(links, Link{Link: brace, Handle: noHandle, Ends: [2]int{ball, model.Fixed}, IsTaut: true, Along: axis.Scale(-1)})
		}
	}
	return links
}

// isMooring reports whether the link is a rod or a string to a fixed point.
func (l *Link) isMooring() bool { return l.Type != model.Spring && l.Ends[1] == model.Fixed }

// list notes the rods and strings on each body.
func (b *Bracer) list(links []Link, bodies int) {
	b.first, b.next, b.isHeld = buffer.Sized(b.first, bodies), buffer.Sized(b.next, 2*len(links)), buffer.Sized(b.isHeld, bodies)
	for k := range bodies {
		b.first[k], b.isHeld[k] = -1, false
	}
	for k := range links {
		for side, body := range links[k].Ends {
			if body != model.Fixed && links[k].Type != model.Spring {
				b.next[2*k+side], b.first[body] = b.first[body], 2*k+side
			}
		}
	}
}

// follow goes from a link's end that is fixed, along the links that lose the least way. It reports whether it came to another with no slack.
func (b *Bracer) follow(links []Link, from int, bodyAt func(int) (geom.Vec, float64), period *geom.Period) (isTight bool) {
	first := &links[from/2]
	ball, length, start := first.Ends[1-from%2], first.Length, first.Anchor
	if held := first.Ends[from%2]; held != model.Fixed {
		start, _ = bodyAt(held)
	}
	position, _ := bodyAt(ball)
	way := period.Nearest(position.Sub(start))
	for b.row = append(b.row[:0], from); length-way.Len() <= mostSlack*length; {
		if b.isFixed(ball) {
			return true
		}
		best, least, bestStep, bestPosition := -1, geom.Never, geom.Vec{}, geom.Vec{}
		for end := b.first[ball]; end >= 0; end = b.next[end] {
			l := &links[end/2]
			far := l.Anchor
			if other := l.Ends[1-end%2]; other != model.Fixed {
				far, _ = bodyAt(other)
			}
			step := period.Nearest(far.Sub(position))
			if lost := l.Length - way.Add(step).Len(); lost < least && step.Dot(way) > 0 {
				best, least, bestStep, bestPosition = end, lost, step, far
			}
		}
		if best < 0 || len(b.row) > len(b.first) { // a ring round a periodic box has no end
			return false
		}
		l := &links[best/2]
		b.row, ball, position, way, length = append(b.row, best), l.Ends[1-best%2], bestPosition, way.Add(bestStep), length+l.Length
	}
	return false
}

// unbrace gives any tightropes their own rows again, for their tensions. The island cannot go on after that.
func (is *Island) unbrace() (hadBraces bool) {
	is.links = slices.DeleteFunc(is.links, func(l Link) bool { return l.Handle == noHandle })
	for k := range is.links {
		l := &is.links[k]
		l.IsTaut, hadBraces = l.IsTaut || l.isBraced, hadBraces || l.isBraced
	}
	if hadBraces {
		is.listTethers()
	}
	return hadBraces
}
