package live

import (
	"fmt"
	"slices"
	"strings"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/printable"
)

// mostNamed is the most balls on a table for which each that is pocketed is named.
const mostNamed = 100

// News is something that the world did by itself. Each event has its own, so a repeat can be told.
type News struct{ Text string }

// announced is what every client has been told of the world's own doings.
type announced struct {
	stalls  int
	jams    int64
	onTable []labelled // the balls, on a table with pockets
}

type labelled struct {
	sim.ID
	label sim.Label
}

func announcedFor(stage *edit.Stage) announced {
	n := announced{stalls: len(stage.World.Stalls()), jams: stage.World.Stats().Jams}
	if count := stage.World.Count(sim.KindBall); count <= mostNamed && stage.HasPockets() {
		for i := range count {
			id := stage.World.ID(sim.KindBall, i)
			b, _ := stage.World.Ball(id.Number) // it is there
			n.onTable = append(n.onTable, labelled{id, b.Label})
		}
	}
	return n
}

// announce tells of jams, stalls and pocketed balls, and brings the cue ball back once a shot is over.
func (s *Session) announce() {
	world, told := s.stage.World, s.announced
	s.announced = announcedFor(s.stage)
	if s.announced.jams > told.jams {
		s.news = &News{"wedged with no room to move: bodies were stopped, and energy was lost"}
	}
	for _, stall := range world.Stalls()[told.stalls:] {
		s.news = &News{fmt.Sprintf("obstacle %d has stalled: it would have crushed a body", world.Index(sim.KindObstacle, stall.Number)+1)}
	}
	var names []string
	for _, ball := range slices.DeleteFunc(told.onTable, func(b labelled) bool { return world.Has(b.ID) }) {
		if ball.ID == s.stage.CueBall() {
			names = append(names, "the cue ball")
		} else {
			names = append(names, "ball "+printable.Name(ball.label.String(), ball.Number))
		}
	}
	if s.stage.IsCueBallPocketed() && world.IsStill() {
		if err := s.returnCueBall(); err != nil {
			s.news = &News{"the cue ball cannot come back: " + err.Error()}
			return
		}
	}
	if len(names) > 0 {
		text := "pocketed: " + strings.Join(names, "; ")
		if s.stage.IsCueBallPocketed() {
			text += ". The cue ball will come back"
		}
		s.news = &News{text}
	}
}

func (s *Session) returnCueBall() error {
	if !s.stage.IsCueBallPocketed() {
		return nil
	}
	return s.apply(edit.ReturnCueBall(), &sim.ID{}, 1)
}
