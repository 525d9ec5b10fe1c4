package live

import (
	"math/rand/v2"
	"testing"
	"time"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
)

func TestAGameOutlivesAStormOfCommandsAndAlwaysOpensAgain(t *testing.T) {
	session(t, builtin(t, scene.NineBall), Options{}, func(t *testing.T, c *Client) {
		random, games := rand.New(rand.NewPCG(1, 1)), 0
		edits := func(e edit.Edit) func() { return func() { c.Edit(e) } }
		shoot := func() {
			angle := 360 * random.Float64()
			c.ChangeAim(func(s *edit.Shot) { s.Angle = angle })
			c.Strike()
		}
		commands := []func(){
			shoot, shoot, shoot, c.Strike, c.Undo, c.Undo, c.Rewind, c.Step, c.NextCollision, c.TogglePause, c.TogglePause, c.Rack, c.Practise, c.SelectCueBall,
			edits(edit.EndPractice()), edits(edit.EndPractice()), edits(edit.Restart()), edits(edit.Reset(nil)), edits(edit.Shake()), edits(edit.Delete()),
			func() { c.ChooseOpponent("easy") }, func() { c.ChooseOpponent("") }, func() { c.PlaceCueBall(sim.Vec{X: 2, Y: 0.1}) },
		}
		for step := range shortOr(100, 400) {
			commands[random.IntN(len(commands))]()
			time.Sleep(time.Duration(random.IntN(3)) * 200 * time.Millisecond)
			if v := view(c); v.Game != nil && len(v.Game.OnTable) != len(v.Balls) {
				t.Fatalf("at step %d the game knows %v, of %d balls", step, v.Game.OnTable, len(v.Balls))
			}
			for _, work := range c.CaptureWork()[1:] {
				games++
				if _, err := (edit.SceneSpec{Scene: work.Scenes[0]}).Open(1); err != nil {
					t.Fatalf("at step %d the game would not open again: %v", step, err)
				}
			}
		}
		if games < 10 {
			t.Errorf("a game was under way only %d times", games)
		}
	})
}
