package geom

import "math"

// Clock is a time in two parts, so that it keeps its digits in a long run.
type Clock struct{ Origin, Elapsed float64 }

// After returns the clock some seconds later.
func (c Clock) After(seconds float64) Clock { return Clock{c.Origin, c.Elapsed + seconds} }

// Drive is a set motion: a steady slide, or a steady turn. The zero value is none.
type Drive struct {
	By              Vec     // one stroke
	Duration, Start float64 // seconds
	Repeat          bool    // back and forth

	Rate  float64 // degrees a second, from time 0
	Pivot Vec
}

// AngleAt is how far the drive has turned, in degrees.
func (d *Drive) AngleAt(c Clock) float64 {
	if c.Origin < 0 {
		return d.Rate * max(0, c.Elapsed+c.Origin)
	}
	turned := float64(d.Rate * c.Origin)
	return math.Mod(turned, 360) + math.FMA(d.Rate, c.Origin, -turned) + float64(d.Rate*c.Elapsed)
}

// At returns the frame at a time. At a change it gives the motion that follows.
func (d *Drive) At(c Clock) Frame {
	f := Still()
	f.Pivot = d.Pivot
	switch start := d.Start - c.Origin; {
	case d.Rate == 0 && d.Duration == 0:
	case c.Elapsed < start:
		f.Until = start
	case d.Rate != 0:
		f.Heading, f.Spin = Heading(d.AngleAt(c)), d.Rate*(math.Pi/180)
	case d.Repeat && start < 0:
		d.stroke(&f, math.Mod(start, 2*d.Duration), c.Elapsed)
	case d.Repeat:
		d.stroke(&f, start, c.Elapsed)
	case c.Elapsed < start+d.Duration:
		d.stroke(&f, start, c.Elapsed)
	default:
		f.Offset = d.By
	}
	return f
}

// stroke sets the frame of a slide that goes back and forth from a start.
func (d *Drive) stroke(f *Frame, start, now float64) {
	endOf := func(count float64) float64 { return start + float64((count+1)*d.Duration) }
	count := math.Floor((now - start) / d.Duration)
	if endOf(count) <= now { // the division rounded the other way
		count++
	} else if count > 0 && endOf(count-1) > now {
		count--
	}
	share := max(0, min((now-endOf(count-1))/d.Duration, 1))
	f.Velocity, f.Until = d.By.Scale(1/d.Duration), max(endOf(count), math.Nextafter(now, Never))
	if math.Mod(count, 2) == 1 {
		share, f.Velocity = 1-share, Vec{}.Sub(f.Velocity)
	}
	f.Offset = d.By.Scale(share)
}
