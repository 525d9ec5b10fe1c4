package stepped

// stage is a pass of the step that the bands can do side by side.
type stage uint8

const (
	finishStage stage = iota
	measureStage
	displacedStage
	interleaveStage
	findStage
	bounceStage
	startStage
	solveStage
	nextStage
	relaxStage
	sumStage
	freeStage
	joinStage
	dampStage
	staticsStage
)

func (s *Solver) runStage(p stage, g *group) {
	switch p {
	case finishStage:
		s.finish(g)
		s.measure(g)
	case measureStage:
		s.measure(g)
	case displacedStage:
		s.findDisplaced(g)
	case interleaveStage:
		s.interleavePairs(g)
	case findStage:
		s.startMembers(g)
		s.findAmongMembers(g)
		s.startFriction(g)
	case bounceStage:
		s.sweepForHits(g)
	case startStage:
		s.startMembers(g)
		s.startContacts(g)
	case nextStage:
		s.relaxScenery(g)
		s.warmStart(g)
		s.solveGroup(g)
	case solveStage:
		s.solveGroup(g)
	case relaxStage:
		s.solveScenery(g)
		s.integrate(g)
		s.relaxRun(g, g.from, g.contacts)
	case sumStage:
		s.relaxScenery(g)
		s.sumMembers(g)
		s.sumContacts(g)
	case freeStage:
		s.findFree(g)
	case joinStage:
		s.joinIslands(g)
	case dampStage:
		s.damp(g)
		s.balanceGroup(g)
	case staticsStage:
		s.balanceGroup(g)
	}
}
