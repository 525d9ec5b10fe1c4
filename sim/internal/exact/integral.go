package exact

// integral adds up a rate that changes now and then.
type integral struct{ rate, since, sum float64 }

func (f *integral) sumAt(t float64) float64 { return f.sum + float64(f.rate*(t-f.since)) }

func (f *integral) set(now, rate float64) { *f = integral{rate, now, f.sumAt(now)} }
