package workers

// Workers do not always help: other work may need their cores, or the cores may share no cache. So
// the pool now and then tries the other way, and keeps to the better. No result depends on which that is.
const (
	trialEvery, trialSteps = 96, 4

	// Workers stay only if they make a tree this many times as fast, since they cost twice the processor time.
	leastGain = 1.2

	// A step counts for this share of what the next one does.
	memory = 0.8
)

// trial compares working alone with sharing. The zero value shares.
type trial struct {
	steps                 int
	isAlone, prefersAlone bool
	hasFailed             bool // sharing did not pay in the last trial; one alone may be chance
	alone, shared         cost
}

type cost struct{ seconds, work float64 }

// add takes in a step, and chooses how to do the next.
func (t *trial) add(step cost) {
	own := &t.shared
	if t.isAlone {
		own = &t.alone
	}
	*own = cost{memory*own.seconds + step.seconds, memory*own.work + step.work}
	t.steps = (t.steps + 1) % trialEvery
	switch t.steps {
	case trialSteps:
		t.isAlone = !t.prefersAlone
	case trialSteps + 1: // the first step of a trial only moves the data between the caches
		t.alone, t.shared = t.alone.keptIf(t.prefersAlone), t.shared.keptIf(!t.prefersAlone)
	case 2 * trialSteps:
		hasFailed := t.alone.seconds*t.shared.work < leastGain*t.shared.seconds*t.alone.work
		t.prefersAlone, t.hasFailed = hasFailed && t.hasFailed, hasFailed
		t.isAlone = t.prefersAlone
	}
}

func (c cost) keptIf(isRecent bool) cost {
	if isRecent {
		return c
	}
	return cost{}
}
