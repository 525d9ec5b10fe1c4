// Package computer plays nine-ball. It plays candidate shots out on copies of the world
// (candidates.go), plays the best few again with an unsteady hand to see which are safe,
// and strikes the best of those with that same hand. Its work is counted in shots and not
// in time, so the same seed gives the same game however busy the machine is.
//
// Of carom it imports sim, pool and edit.
package computer

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/pool"
)

// skill is what a level means.
type skill struct {
	aimError      float64   // degrees; the hand's standard deviation
	speedError    float64   // likewise, as a share of the speed
	heights       []float64 // in radii, at which it thinks of meeting the cue ball
	finalists     int       // how many shots it plays again
	playsPosition bool      // it cares where the balls stop
}

var skills = map[string]skill{
	"easy":   {aimError: 4, speedError: 0.15, heights: []float64{0}, finalists: 1},
	"medium": {aimError: 1.3, speedError: 0.08, heights: []float64{0}, finalists: 6},
	"hard":   {aimError: 0.15, speedError: 0.03, heights: []float64{0, 0.4, -0.5}, finalists: 20, playsPosition: true},
}

const (
	retrials = 8 // of each finalist

	trialWork = 2000 // after which a trial gives up

	// What a shot is worth. One that only passes the turn is worth 0.
	worthOfWin, worthOfBall, worthOfFoul, worthOfPosition = 1.8, 1, -1, 0.8
)

// Move is a shot, and where the cue ball stands for it.
type Move struct {
	From sim.Vec
	edit.Shot
}

// Play makes the move in a game that awaits it.
func (m Move) Play(g *pool.Game, w *sim.World) error {
	if b, _ := g.Ball(w, pool.CueBall); g.BallInHand && b.Position != m.From {
		if err := g.Place(w, m.From); err != nil {
			return err
		}
	}
	return m.PlayIn(g, w)
}

type candidate struct {
	Move
	worth float64
}

// Search chooses one move, a trial at a time, so that its caller can do other things in between.
type Search struct {
	skill
	game         pool.Game
	world, trial *sim.World
	random       *rand.Rand

	candidates []candidate
	tried      int // of the candidates
	retried    int // trials of the finalists
	hasWidened bool
}

// NewSearch begins on a copy of a game that awaits a shot.
func NewSearch(g pool.Game, w *sim.World, seed uint64) *Search {
	s := &Search{
		skill: skills[cmp.Or(g.Level, "medium")], game: g, world: w.Clone(), trial: w.Clone(),
		random: rand.New(rand.NewPCG(seed, uint64(g.Racks)<<32|uint64(g.Shots))),
	}
	s.addDirectShots()
	return s
}

// Step makes one trial, and returns the move once it has made the last. It must not be called after that.
func (s *Search) Step() *Move {
	if s.tried < len(s.candidates) {
		s.candidates[s.tried].worth = s.worthOf(s.candidates[s.tried].Move)
		s.tried++
		return nil
	}
	byWorth := func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) }
	if s.retried == 0 {
		slices.SortStableFunc(s.candidates, byWorth)
		if s.candidates[0].worth <= worthOfFoul && !s.hasWidened {
			s.hasWidened = true
			s.addShotsAllRound()
			return nil
		}
	}
	finalists := s.candidates[:min(s.finalists, len(s.candidates))]
	if s.retried < retrials*len(finalists) {
		c := &finalists[s.retried/retrials]
		c.worth += s.worthOf(s.byHand(c.Move))
		s.retried++
		return nil
	}
	return new(s.byHand(slices.MinFunc(finalists, byWorth).Move))
}

// byHand returns a move as the hand makes it.
func (s *Search) byHand(m Move) Move {
	m.Angle += float64(s.aimError * s.tremor())
	m.Speed = min(m.Speed*max(0.5, 1+float64(s.speedError*s.tremor())), pool.TopSpeed(s.world))
	return m
}

// tremor is near normal, with a variance of 1. NormFloat64 calls math.Exp, whose last bits vary with the processor.
func (s *Search) tremor() float64 {
	sum := -6.0
	for range 12 {
		sum += float64(s.random.Float64())
	}
	return sum
}

// worthOf plays a move out.
func (s *Search) worthOf(m Move) float64 {
	g, w := s.game, s.trial
	w.CopyFrom(s.world)
	if m.Play(&g, w) != nil {
		return worthOfFoul
	}
	w.Watch(func(c sim.Collision) bool {
		g.Note(&c)
		return true
	})
	w.AdvanceWithin(g.Deadline(), trialWork)
	verdict, position := g.Verdict(w), 0.0
	switch {
	case verdict.Foul != "":
		return worthOfFoul
	case verdict.Wins:
		return worthOfWin
	case s.playsPosition:
		position = float64(worthOfPosition * easeOfNextShot(&g, w))
	}
	if verdict.KeepsTurn {
		return worthOfBall + position
	}
	return -position // it is left for the other player
}
