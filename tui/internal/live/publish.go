package live

import (
	"math"
	"time"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/measure"
)

// Status is the session at one moment, but for its world.
type Status struct {
	Title, Description string
	Units              scene.Units
	Paused             bool
	IsRunning          bool    // the clock is not paused, at rest, or held for a drag or the cue
	IsStill            bool    // nothing moves, so the clock has stopped
	Tempo              float64 // simulated seconds a real second
	UsualTempo         float64 // at which the scene is meant to be watched
	Pace               float64 // the share of Tempo achieved; below 1 in slow motion
	Sliders            [edit.Parameters]edit.Slider

	Edits     int // changes whenever the world jumps
	Scene     edit.SceneID
	SceneView scene.View // as the scene opened
	IsAtSetup bool       // the run has not begun
	Revision  edit.Revision

	Report    *sim.Collision // the collision that the clock stopped at
	PaddleHit *sim.Collision // the latest ball to hit a paddle

	IsBilliards bool
	Points      int
	HasPockets  bool
	Pocketed    int64  // balls that have stayed down
	CueBall     sim.ID // on a table with pockets; it may be down
	IsPractice  bool   // a game has been set aside

	BlockedSources []int // indices
	News           *News // the latest since the world last jumped, or nil

	// Since the latest edit.
	Drift float64 // of the energy, beyond what was supplied, as a share of all that there has been
	Jams  int64

	Recording, Earlier *measure.Recording // Earlier is the one before a restart, or nil
}

// View is the session at one moment, with what belongs to one client. Nothing in it may be changed.
type View struct {
	*sim.Snapshot
	*Status
	Selected sim.ID         // is in the snapshot, or nothing
	Forecast []measure.Path // of the shot that is being aimed
	Game     *GameView      // nil unless there is one
	Notice   string         // the latest refusal or remark
	Notices  int            // counts them, since one may repeat

	memory *sim.Snapshot // whose lists it shares
}

type publisher struct {
	snapshots   []*sim.Snapshot // the latest comes first
	baseline    *baseline       // nil until it is needed after an edit
	publishCost time.Duration
}

// baseline is how things stood at the latest edit.
type baseline struct {
	time, energy float64
	stats        sim.Stats
}

func (b *baseline) drift(energy float64, now sim.Supply) float64 {
	was, expected, scale := b.stats.Supplied, b.energy, math.Abs(b.energy)
	for _, supplied := range [...]float64{now.Work - was.Work, now.Heat - was.Heat, now.Sources - was.Sources, now.Drains - was.Drains, now.Cuts - was.Cuts} {
		expected, scale = expected+supplied, scale+max(0, supplied)
	}
	if scale == 0 {
		return 0
	}
	return (energy - expected) / scale
}

func (s *Session) takeBaseline() {
	if s.baseline == nil {
		s.setBaseline(s.snapshot().Totals())
	}
}

func (s *Session) setBaseline(totals sim.Totals) {
	s.baseline = &baseline{s.stage.World.Time(), totals.Kinetic + totals.Potential, s.stage.World.Stats()}
}

func (s *Session) publish() {
	s.followGame()
	began, stage, snapshot := time.Now(), s.stage, s.snapshot()
	status := &Status{
		Title: stage.Title, Description: stage.Description, Units: stage.Initial.Units, Sliders: stage.Sliders(),
		Paused: s.paused, IsRunning: s.running(), IsStill: s.isStill, Tempo: stage.Tempo, UsualTempo: stage.Initial.UsualTempo(), Pace: s.pace,
		Edits: s.edits, Scene: stage.Initial.ID, SceneView: stage.Initial.View, IsAtSetup: stage.IsAtSetup(), Revision: stage.Revision,
		Report: s.report, PaddleHit: s.paddleHit,
		IsBilliards: s.isBilliards(), Points: s.score.points(), HasPockets: stage.HasPockets(), Pocketed: snapshot.Stats.Drained - int64(stage.Cue.Returns),
		BlockedSources: stage.World.BlockedSources(), News: s.news, IsPractice: stage.IsPractice(),
		Recording: s.measured(snapshot), Earlier: s.recorder.earlier,
	}
	if status.HasPockets || stage.Game.IsOn() {
		status.CueBall = stage.CueBall()
	}
	totals := status.Recording.Now.Totals
	if s.baseline == nil {
		s.setBaseline(totals)
	}
	status.Drift = s.baseline.drift(totals.Kinetic+totals.Potential, snapshot.Stats.Supplied)
	status.Jams = snapshot.Stats.Jams - s.baseline.stats.Jams

	own := *snapshot // so that the settings of an old view can still be compared
	for _, client := range s.clients {
		if !stage.World.Has(client.selected) {
			client.selected = sim.ID{}
		}
		view := &View{&own, status, client.selected, s.forecastFor(client), s.gameFor(client), client.notice, client.notices, snapshot}
		client.lock.Lock()
		client.newest = view
		client.lock.Unlock()
		select {
		case client.changed <- struct{}{}:
		default:
		}
	}
	s.publishCost = time.Since(began)
}

// Totals is [sim.State.Totals] at no cost, since they have been measured.
func (v *View) Totals() sim.Totals { return v.Recording.Now.Totals }
