package computer

import (
	"fmt"
	"hash/fnv"
	"slices"
	"testing"
	"time"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/pool"
)

// table plays games out, and counts what happens in them.
type table struct {
	testing.TB
	game  pool.Game
	world *sim.World

	balls, visits, shots, fouls int // balls counts those of fair shots
	thoughts, steps             []time.Duration
}

func (t *table) set(change func(*scene.Scene)) {
	s, err := scene.Builtin(scene.NineBall)
	t.must(err)
	change(&s)
	t.world, err = sim.New(s.State)
	t.must(err)
	t.game, err = pool.Start(s.Game, t.world)
	t.must(err)
}

func (t *table) must(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (t *table) shoot(level string, seed uint64) Move {
	t.game.Level = level
	began := time.Now()
	search := NewSearch(t.game, t.world, seed)
	var move *Move
	for move == nil {
		step := time.Now()
		move = search.Step()
		t.steps = append(t.steps, time.Since(step))
	}
	t.thoughts = append(t.thoughts, time.Since(began))
	t.must(move.Play(&t.game, t.world))
	t.world.Watch(func(c sim.Collision) bool {
		t.game.Note(&c)
		return true
	})
	t.world.AdvanceTo(t.world.Time() + 60)
	if !t.world.IsStill() {
		t.Fatalf("with seed %d, shot %d never ends", seed, t.game.Shots)
	}
	t.must(t.game.EndShot(t.world))
	last := t.game.Last
	t.shots++
	if last.Foul != "" {
		t.fouls++
	} else {
		t.balls += len(last.Down.List())
	}
	if last.Wins || !last.KeepsTurn {
		t.visits++
	}
	return *move
}

// match returns how many games the first level wins. The break alternates.
func (t *table) match(first, second string, games int) (won int) {
	for seed := range games {
		t.set(func(s *scene.Scene) { s.Game.Turn = 1 + seed%2 })
		for t.game.Winner == 0 {
			t.shoot([]string{first, second}[t.game.Turn-1], uint64(seed))
		}
		won += 2 - t.game.Winner
	}
	return won
}

func TestTheSeedDecidesThePlay(t *testing.T) {
	play := func(seed uint64) [3]Move {
		table := &table{TB: t}
		table.set(func(*scene.Scene) {})
		return [3]Move{table.shoot("medium", seed), table.shoot("medium", seed), table.shoot("medium", seed)}
	}
	if first, again, other := play(1), play(1), play(2); first != again || first == other {
		t.Errorf("seed 1 gives %v and %v, and seed 2 %v", first, again, other)
	}
}

// The last bit of every shot counts, since it changes the next.
func TestAGameHasKnownHashes(t *testing.T) {
	table, hash := &table{TB: t}, fnv.New32()
	table.set(func(*scene.Scene) {})
	for table.game.Winner == 0 {
		_, _ = fmt.Fprint(hash, table.shoot(scene.Levels()[table.game.Shots%3], 1)) // a hash takes anything
	}
	if got := hash.Sum32(); got != 0x47d326c8 {
		t.Errorf("the %d shots hash to %#x", table.shots, got)
	}
}

func TestEachLevelPotsMoreThanTheOneBelow(t *testing.T) {
	below := 0.0
	for _, level := range scene.Levels() {
		table := &table{TB: t}
		table.match(level, level, 8)
		rate := float64(table.balls) / float64(table.visits)
		if rate <= below || level == "easy" && rate > 1 || level == "hard" && rate < 2 {
			t.Errorf("%s pots %.2f balls a visit, and the level below %.2f", level, rate, below)
		}
		below = rate
	}
}

func TestAHiddenBallIsReachedOffACushion(t *testing.T) {
	table := &table{TB: t}
	table.set(func(s *scene.Scene) {
		s.Game.Shots, s.Game.BallInHand, s.State.Balls = 5, false, s.State.Balls[:6]
		for i, at := range [][2]float64{{0.8, 0.8}, {2, 0.8}, {1.2, 0.8}, {1.2, 0.64}, {1.2, 0.96}, {2.5, 1.2}} {
			s.State.Balls[i].Position = sim.Vec{X: at[0], Y: at[1]}
		}
	})
	table.shoot("hard", 1)
	if table.game.Last.Foul != "" {
		t.Error(table.game.Last.Foul)
	}
}

// BenchmarkLevels gives the figures of docs/pool.md. One operation is a game.
func BenchmarkLevels(b *testing.B) {
	for _, levels := range [][2]string{{"easy", "easy"}, {"medium", "medium"}, {"hard", "hard"}, {"medium", "easy"}, {"hard", "medium"}} {
		b.Run(levels[0]+"-"+levels[1], func(b *testing.B) {
			t := &table{TB: b}
			won := t.match(levels[0], levels[1], b.N)
			slices.Sort(t.thoughts)
			b.ReportMetric(float64(won)/float64(b.N), "won/game")
			b.ReportMetric(float64(t.balls)/float64(t.visits), "balls/visit")
			b.ReportMetric(float64(t.fouls)/float64(t.shots), "fouls/shot")
			b.ReportMetric(float64(t.shots)/float64(b.N), "shots/game")
			b.ReportMetric(1000*t.thoughts[len(t.thoughts)/2].Seconds(), "median-ms")
			b.ReportMetric(1000*slices.Max(t.thoughts).Seconds(), "longest-ms")
			b.ReportMetric(1000*slices.Max(t.steps).Seconds(), "longest-trial-ms")
		})
	}
}
