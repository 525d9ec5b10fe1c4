package live

import (
	"math"
	"time"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/entity"
	"example.com/carom/tui/internal/measure"
)

// Snapshot is the session at one moment. Nothing in it may be changed.
type Snapshot struct {
	sim.State
	Title, Description string
	Stats              sim.Stats
	Totals             sim.Totals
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
	Revision  int64      // as in edit.Stage

	Report    *sim.Collision // the collision that the clock stopped at
	PaddleHit *sim.Collision // the latest ball to hit a paddle

	IsBilliards bool
	Points      int
	HasPockets  bool
	Pocketed    int64 // balls that have stayed down

	Counts         []sim.ZoneCount
	BlockedSources []int // indices
	News           *News // the latest since the world last jumped, or nil

	// Since the latest edit.
	Drift float64 // of the energy, beyond what was supplied, as a share of all that there has been
	Jams  int64

	Recording, Earlier *measure.Recording // Earlier is the one before a restart, or nil

	buffer *buffer
}

// NumberOf is what the screen calls the ball at an index.
func (snapshot *Snapshot) NumberOf(index int) int { return measure.NumberOf(&snapshot.State, index) }

// View is a snapshot, with what belongs to one client.
type View struct {
	*Snapshot
	Selected entity.Ref
	Forecast []entity.Path // of the shot that is being aimed
	Notice   string        // the latest refusal or remark
	Notices  int           // counts them, since one may repeat
}

type publisher struct {
	buffers     []*buffer // the latest to be used comes first
	baseline    *baseline // nil until it is needed after an edit
	publishCost time.Duration
}

// baseline is how things stood at the latest edit.
type baseline struct {
	time, energy float64
	stats        sim.Stats
}

func (b *baseline) drift(energy float64, now sim.Supply) float64 {
	was, expected, scale := b.stats.Supplied, b.energy, math.Abs(b.energy)
	for _, supplied := range [...]float64{now.Work - was.Work, now.Heat - was.Heat, now.Sources - was.Sources, now.Drains - was.Drains} {
		expected, scale = expected+supplied, scale+max(0, supplied)
	}
	if scale == 0 {
		return 0
	}
	return (energy - expected) / scale
}

func (s *Session) takeBaseline() {
	if s.baseline == nil {
		state, _ := s.peek()
		s.setBaseline(state.Totals())
	}
}

func (s *Session) setBaseline(totals sim.Totals) {
	s.baseline = &baseline{s.stage.World.Time(), totals.Kinetic + totals.Potential, s.stage.World.Stats()}
}

func (s *Session) publish() {
	began, o := time.Now(), s.stage.Initial
	snapshot := &Snapshot{
		Title: s.stage.Title, Description: s.stage.Description, Stats: s.stage.World.Stats(), Sliders: s.stage.Sliders(),
		Paused: s.paused, IsStill: s.isStill, Tempo: s.stage.Tempo, UsualTempo: o.UsualTempo(), Pace: s.pace,
		Edits: s.edits, Scene: o.ID, Revision: s.stage.Revision, Report: s.report, PaddleHit: s.paddleHit,
	}
	snapshot.IsBilliards, snapshot.Points = s.isBilliards(), s.score.points()
	snapshot.HasPockets, snapshot.Pocketed = s.stage.HasPockets(), snapshot.Stats.Drained-int64(s.stage.Returns)
	snapshot.SceneView, snapshot.IsAtSetup = o.View, s.stage.IsAtSetup()
	snapshot.Counts, snapshot.BlockedSources = s.stage.World.ZoneCounts(), s.stage.World.BlockedSources()
	snapshot.IsRunning, snapshot.News = s.running(), s.news
	snapshot.State, snapshot.buffer = s.peek()
	snapshot.Recording, snapshot.Earlier = s.measured(snapshot), s.recorder.earlier
	snapshot.Totals = snapshot.Recording.Now.Totals
	if s.baseline == nil {
		s.setBaseline(snapshot.Totals)
	}
	energy, base := snapshot.Totals.Kinetic+snapshot.Totals.Potential, s.baseline
	snapshot.Drift = base.drift(energy, snapshot.Stats.Supplied)
	snapshot.Jams = snapshot.Stats.Jams - base.stats.Jams

	for _, client := range s.clients {
		selected := s.stage.Ref(client.selected)
		if selected.Kind == "" {
			client.selected = edit.Selection{}
		}
		forecast := s.forecastFor(client)
		client.lock.Lock()
		client.newest = &View{snapshot, selected, forecast, client.notice, client.notices}
		client.lock.Unlock()
		select {
		case client.changed <- struct{}{}:
		default:
		}
	}
	s.publishCost = time.Since(began)
}
