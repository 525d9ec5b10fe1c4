package geom

import "math"

// Outline is a convex polygon grown by a radius, endless in depth. Any pair of
// shapes but two balls is a point against an Outline: their Minkowski sum.
type Outline struct {
	count  int // corners: 1 is a disc, 2 a capsule
	corner [6]Vec
	normal [6]Vec // outward, of the face from this corner to the next
	radius float64
	inset  float64 // by which Blunt has rounded the corners
}

// SetRectangle makes o a rectangle grown by a radius.
func (o *Outline) SetRectangle(centre, half Vec, radius float64) {
	left, right, top, bottom := centre.X-half.X, centre.X+half.X, centre.Y-half.Y, centre.Y+half.Y
	o.count, o.radius, o.inset = 4, radius, 0
	o.corner = [6]Vec{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}
	o.normal = [6]Vec{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}
}

// Blunt rounds the corners a little, if they are sharp, and leaves the faces in place.
func (o *Outline) Blunt(size float64) {
	inset := float64(blockCorner*size) - o.radius
	if inset <= 0 {
		return
	}
	before := o.normal[o.count-1]
	for i, after := range o.normal[:o.count] {
		o.corner[i] = o.corner[i].Sub(before.Add(after).Scale(inset / (1 + before.Dot(after))))
		before = after
	}
	o.radius, o.inset = o.radius+inset, inset
}

// overhang is how much of the faces' ends, at a corner, Blunt has rounded off.
func (o *Outline) overhang(corner int) float64 {
	before, after := o.normal[(corner+o.count-1)%o.count], o.normal[corner%o.count]
	return o.inset * math.Abs(Cross(before, after).Z) / (1 + before.Dot(after))
}

// skims reports whether p is on a face as it was before Blunt, to within a
// seam's height. A block that slides from piece to piece must find no notch there.
func (o *Outline) skims(i int, p Vec) bool {
	if o.inset == 0 {
		return false
	}
	face := o.face(i, p)
	return o.isAtHeightOf(i, p) && min(face.Behind, face.Ahead) >= -o.inset*(Touch/blockCorner)
}

func (o *Outline) isAtHeightOf(i int, p Vec) bool {
	return math.Abs(p.Sub(o.corner[i]).Dot(o.normal[i])-o.radius) <= o.inset*(Seam/blockCorner)
}

// isSkimming reports whether a flight from one point skims a face at another.
func (o *Outline) isSkimming(from, at Vec) bool {
	for i := range o.faces() {
		if o.skims(i, at) && o.isAtHeightOf(i, from) {
			return true
		}
	}
	return false
}

func (o *Outline) faces() int {
	if o.count == 1 {
		return 0
	}
	return o.count
}

func (o *Outline) next(i int) Vec {
	if i+1 == o.count {
		return o.corner[0]
	}
	return o.corner[i+1]
}

// spans reports whether p lies straight out from face i, or straight behind it.
func (o *Outline) spans(i int, p Vec) bool {
	edge := o.next(i).Sub(o.corner[i])
	along := p.Sub(o.corner[i]).Dot(edge)
	return along >= 0 && along <= edge.Dot(edge)
}

// Nearest returns the outward normal at the surface point nearest to p, and
// the distance to it, negative inside.
func (o *Outline) Nearest(p Vec) (normal Vec, gap float64) {
	normal, gap, _ = o.nearest(Flat(p))
	return normal, gap
}

// nearest also names the nearest corner, or −1 where a face is nearer.
func (o *Outline) nearest(p Vec) (normal Vec, gap float64, corner int) {
	face, height := -1, math.Inf(-1)
	for i := range o.faces() {
		if h := p.Sub(o.corner[i]).Dot(o.normal[i]); h > height {
			face, height = i, h
		}
	}
	if face >= 0 && (o.count > 2 && height <= 0 || o.spans(face, p) || o.skims(face, p)) {
		return o.normal[face], height - o.radius, -1
	}
	least := Never
	for i, c := range o.corner[:o.count] {
		if d := p.Sub(c); d.Dot(d) < least {
			corner, least = i, d.Dot(d)
		}
	}
	normal, distance := Direction(p.Sub(o.corner[corner]))
	return normal, distance - o.radius, corner
}

// ImpactTime returns when a flight hits the outline. It may return Never for
// a hit later than horizon.
func (o *Outline) ImpactTime(f Flight, horizon float64) float64 {
	f.Position.Z, f.Velocity.Z, f.Acceleration.Z = 0, 0, 0
	normal, gap, corner := o.nearest(f.Position)
	// The outline is convex, so it lies behind the plane at its nearest point.
	plane := f.PlaneTime(gap, normal)
	if plane > horizon || plane == Never {
		return Never
	}
	if f.Acceleration == (Vec{}) && gap <= Touch*f.Size {
		if corner < 0 {
			return plane
		}
		return o.cornerTime(f, corner, horizon)
	}
	first := Never
	for i := range o.faces() {
		t := f.PlaneTime(f.Position.Sub(o.corner[i]).Dot(o.normal[i])-o.radius, o.normal[i])
		if t < first {
			// Noise·t allows for rounding after a long flight, which can exceed a tiny radius.
			// So can the overlap that a load has left, and then the nearest face is the one.
			p := f.At(t)
			isFacing := p.Sub(o.corner[i]).Dot(o.normal[i]) > -f.Noise*t || o.normal[i] == normal
			if isFacing && (o.spans(i, p) || o.skims(i, p) && o.isAtHeightOf(i, f.Position)) {
				first = t
			}
		}
	}
	for i := range o.count {
		if t := o.cornerTime(f, i, min(first, horizon)); t < first && (t > 0 || i == corner) && !o.isSkimming(f.Position, f.At(t)) {
			first = t
		}
	}
	return first
}

func (o *Outline) cornerTime(f Flight, i int, horizon float64) float64 {
	f.Position = f.Position.Sub(o.corner[i])
	return f.SphereTime(o.radius, horizon)
}

// Face is a flat part of an outline, as seen from a point over it.
type Face struct {
	Normal, Along Vec
	Gap           float64
	Behind, Ahead float64 // the distances to its ends, against Along and with it
}

// FaceUnder returns the face that p is straight out from, give or take slack at
// its ends. Where two meet, it is the one that a velocity runs along.
func (o *Outline) FaceUnder(p, velocity Vec, slack float64) (best Face, ok bool) {
	p = Flat(p)
	highest := math.Inf(-1)
	for i := range o.faces() {
		highest = max(highest, p.Sub(o.corner[i]).Dot(o.normal[i])-o.radius)
	}
	for i := range o.faces() {
		if p.Sub(o.corner[i]).Dot(o.normal[i])-o.radius < highest-2*slack {
			continue
		}
		face := o.face(i, p)
		if min(face.Behind, face.Ahead) >= -slack && (!ok || math.Abs(velocity.Dot(face.Normal)) < math.Abs(velocity.Dot(best.Normal))) {
			best, ok = face, true
		}
	}
	return best, ok
}

// face describes face i as it was before Blunt.
func (o *Outline) face(i int, p Vec) Face {
	offset := p.Sub(o.corner[i])
	along, length := Direction(o.next(i).Sub(o.corner[i]))
	face := Face{o.normal[i], along, offset.Dot(o.normal[i]) - o.radius, offset.Dot(along), length - offset.Dot(along)}
	if o.inset > 0 {
		face.Behind, face.Ahead = face.Behind+o.overhang(i), face.Ahead+o.overhang(i+1)
	}
	return face
}

// Extent returns how far the outline reaches past p in a direction.
func (o *Outline) Extent(p, direction Vec) float64 {
	extent := math.Inf(-1)
	for _, c := range o.corner[:o.count] {
		extent = max(extent, c.Sub(Flat(p)).Dot(direction))
	}
	return extent + o.radius
}

// OffSharpCorner reports whether the corners are sharper than slack, and p is
// clear of the outline in both x and y, or within slack of being so.
func (o *Outline) OffSharpCorner(p Vec, slack float64) bool {
	box := Bound(o.corner[:o.count]...).Grow(o.radius - slack)
	return o.radius < slack && (p.X < box.Left || p.X > box.Right) && (p.Y < box.Top || p.Y > box.Bottom)
}
