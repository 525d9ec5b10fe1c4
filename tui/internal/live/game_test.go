package live

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
)

// longestShot is ample for the balls to come to rest.
const longestShot = 20 * time.Second

func betweenFriends(t *testing.T) edit.SceneSpec {
	spec := builtin(t, scene.NineBall)
	spec.Scene.Game.Players[1] = "Player 2"
	return spec
}

// tapAway is a foul: the cue ball meets nothing.
func tapAway(client *Client) {
	client.ChangeAim(func(s *edit.Shot) { s.Angle, s.Speed = 90, 0 })
	client.Strike()
	time.Sleep(3 * time.Second)
}

func wantRefusal(t *testing.T, client *Client, words string, tries ...func()) {
	t.Helper()
	for i, try := range tries {
		before := view(client)
		try()
		if after := view(client); after.Notices == before.Notices || !strings.Contains(after.Notice, words) || after.Edits != before.Edits || after.Paused {
			t.Errorf("try %d gives %q, and not a refusal with %q", i, after.Notice, words)
		}
	}
}

func TestAGamesForecastEndsAtTheFirstHitButThatOfPracticeGoesOn(t *testing.T) {
	session(t, betweenFriends(t), Options{}, func(t *testing.T, client *Client) {
		client.AimAtLowest()
		v := view(client)
		path, touching := v.Forecast[0].Points, sim.Vec{X: 1.858 - 2*0.076, Y: 0.715}
		if len(v.Forecast) != 1 || path[len(path)-1].Sub(touching).Len() > 1e-9 || v.Game.Meets != (Contact{Ball: 1}) {
			t.Errorf("%d paths, of which the first ends at %v on %+v", len(v.Forecast), path[len(path)-1], v.Game.Meets)
		}
		client.ChangeAim(func(s *edit.Shot) { s.Angle = 3.81 }) // sin(cut) = 1.143 sin(3.81°) / 0.152 = 0.5
		if cut := view(client).Game.Meets.Cut; cut < -30.1 || cut > -29.9 {
			t.Errorf("a half-ball hit has a cut of %v°", cut)
		}
		client.Practise()
		client.SelectCueBall()
		client.Aim(v.Game.Aim)
		if v := view(client); v.Game != nil || len(v.Forecast) < 2 {
			t.Errorf("practice has %d paths", len(v.Forecast))
		}
	})
}

func TestAGameSavedInMidShotGoesOn(t *testing.T) {
	var file bytes.Buffer
	var want *GameView
	session(t, betweenFriends(t), Options{}, func(t *testing.T, client *Client) {
		client.Strike()
		time.Sleep(time.Second)
		if err := scene.Write(&file, client.Capture().Scene()); err != nil || !view(client).Game.IsInShot() {
			t.Fatalf("%v, or the shot is over", err)
		}
		time.Sleep(longestShot)
		want = view(client).Game
	})
	saved, err := scene.ReadFile(&file, scene.Options{})
	if err != nil {
		t.Fatal(err)
	}
	session(t, edit.SceneSpec{Scene: saved.Scene}, Options{}, func(t *testing.T, client *Client) {
		time.Sleep(longestShot)
		if got := view(client).Game; got.Shots != 1 || got.Game.Game != want.Game.Game || got.Last != want.Last || !slices.Equal(got.OnTable, want.OnTable) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	})
}

func TestTheComputerShowsItsAimAndThenStrikes(t *testing.T) {
	session(t, builtin(t, scene.NineBall), Options{}, func(t *testing.T, client *Client) {
		client.ChangeAim(func(s *edit.Shot) { s.Angle, s.Speed = 90, 0 })
		client.Strike()
		for view(client).Game.Shots == 0 {
			time.Sleep(50 * time.Millisecond)
		}
		time.Sleep(aimShownFor / 2)
		if v := view(client); v.Game.Turn != 2 || v.Game.Aim == nil || len(v.Forecast) == 0 {
			t.Fatalf("the game is %+v", v.Game)
		}
		wantRefusal(t, client, "not your turn", client.Strike, client.PickUp)
		time.Sleep(aimShownFor)
		if g := view(client).Game; g.Shot.FirstHit != 1 {
			t.Errorf("its shot is %+v", g.Shot)
		}
	})
}

func TestTheCueBallIsNamedEachTimeThatItGoesDown(t *testing.T) {
	session(t, betweenFriends(t), Options{}, func(t *testing.T, client *Client) {
		for range 2 {
			client.PlaceCueBall(sim.Vec{X: 0.5, Y: 0.5})
			client.ChangeAim(func(s *edit.Shot) { s.Angle, s.Speed = 225, 1 })
			client.Strike()
			time.Sleep(2 * time.Second)
			if v := view(client); v.News == nil || v.News.Text != "pocketed: the cue ball" || !v.Game.IsPlacing || len(v.Balls) != 10 {
				t.Fatalf("the news is %v, in %+v", v.News, v.Game)
			}
		}
	})
}

// shared seats the session's own client and one more, and has a third watch.
func shared(t *testing.T, test func(t *testing.T, first, second, watcher *Client)) {
	session(t, builtin(t, scene.NineBall), Options{IsShared: true}, func(t *testing.T, first *Client) {
		test(t, first, first.session.Join(Visitor{Name: scene.Computer, Key: "a key"}), first.session.Join(Visitor{Name: "third"}))
	})
}

func TestOnlyThePlayerWhoseTurnItIsHasTheCue(t *testing.T) {
	shared(t, func(t *testing.T, first, second, watcher *Client) {
		for client, why := range map[*Client]string{second: "not your turn", watcher: "watching"} {
			wantRefusal(t, client, why, client.Strike, client.PickUp, client.AimAtLowest, func() { client.PlaceCueBall(sim.Vec{X: 0.5, Y: 0.5}) })
		}
		first.ChangeAim(func(s *edit.Shot) { s.Angle = 12 })
		if aim := view(watcher).Game.Aim; aim == nil || aim.Angle != 12 {
			t.Errorf("the watcher sees the cue as %v", aim)
		}
		tapAway(first)
		time.Sleep(longestShot)
		if g := view(second).Game; !g.IsMyTurn || g.Shots != 1 || g.Seats[1].IsComputer {
			t.Errorf("a visitor who is named computer has %+v", g)
		}
	})
}

func TestNobodyCanDisturbASharedGame(t *testing.T) {
	shared(t, func(t *testing.T, first, second, watcher *Client) {
		tapAway(first)
		for c, why := range map[*Client]string{first: "in progress", second: "in progress", watcher: "watching"} {
			edits := func(e edit.Edit) func() { return func() { c.Edit(e) } }
			wantRefusal(t, c, why, c.Undo, c.Rewind, c.TogglePause, c.Step, c.NextCollision, c.Rack, c.Practise, func() { c.ChooseOpponent("hard") },
				edits(edit.Shake()), edits(edit.Add(1)), edits(edit.Reset(nil)), edits(edit.Restart()))
		}
	})
}

func TestASeatIsKeptForAWhile(t *testing.T) {
	shared(t, func(t *testing.T, first, second, watcher *Client) {
		tapAway(first)
		second.Leave()
		time.Sleep(seatKeptFor - time.Second)
		namesake := first.session.Join(Visitor{Name: scene.Computer, Key: "another key"})
		if g := view(namesake).Game; g.IsPlayer || !g.Seats[1].IsAway {
			t.Fatalf("with another key, the seats are %+v", g.Seats)
		}
		back := first.session.Join(second.visitor)
		if !view(back).Game.IsMyTurn {
			t.Fatal("the player does not get the seat back")
		}
		back.Leave()
		time.Sleep(seatKeptFor + time.Second)
		if g := view(watcher).Game; !g.IsMyTurn || g.Seats[1].Name != "third" {
			t.Errorf("after a minute, the seats are %+v", g.Seats)
		}
	})
}

func TestTheComputerHoldsAFreeSeatUntilSomeoneComes(t *testing.T) {
	session(t, builtin(t, scene.NineBall), Options{IsShared: true}, func(t *testing.T, first *Client) {
		if !view(first).Game.Seats[1].IsFree {
			t.Fatal("the second seat is not free")
		}
		first.ChooseOpponent("easy")
		tapAway(first)
		if g := view(first).Game; !g.Seats[1].IsComputer || !g.IsInShot() {
			t.Fatalf("the computer does not play in %+v", g)
		}
		if seat := view(first.session.Join(Visitor{Name: "second"})).Game.Seats[1]; seat != (Seat{Name: "second", IsMine: true}) {
			t.Errorf("the newcomer sees %+v", seat)
		}
	})
}

func TestPlayersCanBeToldApartByName(t *testing.T) {
	const long = "a name that is too long for the panel"
	for names, want := range map[[2]string][2]string{
		{"ann", "Ann "}:          {"ann 1", "Ann 2"},
		{"ann", " Computer"}:     {"ann", "a visitor"},
		{"", "computer"}:         {"a visitor 1", "a visitor 2"},
		{long + "x", long + "y"}: {"a name that is 1", "a name that is 2"},
	} {
		s := &Session{options: Options{IsShared: true}, stage: &edit.Stage{}}
		s.stage.Game.Rules = scene.NineBall
		s.clients = []*Client{{visitor: Visitor{Name: names[0]}}, {visitor: Visitor{Name: names[1]}}}
		s.reseat()
		if seats := s.seatsFor(nil); seats[0].Name != want[0] || seats[1].Name != want[1] {
			t.Errorf("%q are shown as %+v", names, seats)
		}
	}
}

func TestSharedPracticeKeepsTheSeatsAndIsToldToAll(t *testing.T) {
	shared(t, func(t *testing.T, first, second, watcher *Client) {
		view(watcher)
		second.Practise()
		if a, b := view(first).Notice, view(watcher).Notice; !strings.Contains(a, "practice") || a != b {
			t.Errorf("the others are told %q and %q", a, b)
		}
		wantRefusal(t, watcher, "watching", func() { watcher.Edit(edit.Shake()) }, func() { watcher.Edit(edit.EndPractice()) })
		first.Edit(edit.EndPractice())
		if g := view(second).Game; g == nil || !g.Seats[1].IsMine {
			t.Errorf("the game comes back as %+v", g)
		}
	})
}

func TestAGameThatIsReplacedComesBackButAShotDoesNot(t *testing.T) {
	spec := builtin(t, scene.NineBall)
	spec.Scene.Game.Shots, spec.Scene.Game.Turn, spec.Scene.Game.Level = 4, 2, "easy" // the computer plays on after a reset
	session(t, spec, Options{}, func(t *testing.T, client *Client) {
		for !view(client).Game.IsMyTurn {
			time.Sleep(time.Second)
		}
		client.PlaceCueBall(sim.Vec{X: 0.5, Y: 0.5})
		tapAway(client)
		wantRefusal(t, client, "against the rules", client.Undo, client.Rewind)
		for _, replace := range []func(){func() { client.Edit(edit.Reset(nil)) }, client.Rack} {
			was := view(client)
			replace()
			if v := view(client); v.Time != 0 || !strings.Contains(v.Notice, "u brings it back") {
				t.Errorf("the clock is at %v, and the notice is %q", v.Time, v.Notice)
			}
			time.Sleep(2 * aimShownFor)
			client.Undo()
			if v := view(client); v.Game.Game.Game != was.Game.Game.Game || v.Time != was.Time {
				t.Errorf("got %+v, want %+v", v.Game, was.Game)
			}
		}
	})
}

func TestUndosThatAreSummedTakeNoShotBack(t *testing.T) {
	for _, setAside := range []func(*Client){(*Client).Rack, (*Client).Practise} {
		session(t, betweenFriends(t), Options{}, func(t *testing.T, client *Client) {
			tapAway(client)
			setAside(client)
			client.do(normal, func(s *Session) error { return s.undoOrRewind(client, 2, false) })
			if v := view(client); v.Game.Shots != 1 || !strings.Contains(v.Notice, "against the rules") {
				t.Errorf("%d shots are left, and the notice is %q", v.Game.Shots, v.Notice)
			}
		})
	}
}
