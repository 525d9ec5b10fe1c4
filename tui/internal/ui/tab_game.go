package ui

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/pool"
	"example.com/carom/tui/internal/widget"
)

// aFriend stands among the computer's levels for a person.
const aFriend = "friend"

// gameRows stand in for the Play tab's while there is a game. The controls keep their lines, so that none moves from under the pointer.
type gameRows struct {
	world *liveWorld

	aim, strength, side, height widget.Row
	strike, setDown, pickUp     *widget.Button
	again, options              widget.Row
	opponent                    *widget.Chooser
}

func newGameRows(w *liveWorld) *gameRows {
	turn := func(label string, degrees float64) *widget.Button {
		return plainButton(label, func() { w.turnCue(degrees) })
	}
	slider := func(name string, s shotScale) widget.Row {
		s.world = w
		return widget.Across(widget.NewSlider(name, s))
	}
	return &gameRows{
		world: w,
		aim:   widget.Across(widget.Label("Aim", widget.Muted).Items[0], turn("<<", -turnStep), turn("<", -fineTurnStep), turn(">", fineTurnStep), turn(">>", turnStep)),
		strength: slider("Strength", shotScale{
			of: func(s *edit.Shot) *float64 { return &s.Speed }, step: gameStrengthStep, full: func() float64 { return w.Game.TopSpeed },
		}),
		side:    slider("Side", offsetScale(func(s *edit.Shot) *float64 { return &s.Side })),
		height:  slider("Follow", offsetScale(func(s *edit.Shot) *float64 { return &s.Height })),
		strike:  plainButton("Strike", func() { w.client.Strike() }),
		setDown: plainButton("Set it down", func() { w.client.AimAtLowest() }),
		pickUp:  plainButton("Move ball", func() { w.client.PickUp() }),
		again:   widget.Across(plainButton("Another game", func() { w.client.Rack() })),
		options: widget.Across(plainButton("New game", func() { w.client.Rack() }), plainButton("Practice", func() { w.client.Practise() })),
		opponent: widget.NewChooser("Against", func() ([]string, string) { return append(scene.Levels(), aFriend), opponentIn(w.Game) },
			func(option string) { w.client.ChooseOpponent(strings.TrimPrefix(option, aFriend)) }),
	}
}

func opponentIn(g *live.GameView) string {
	if g != nil && (g.Seats[0].IsComputer || g.Seats[1].IsComputer) {
		return g.Level
	}
	return aFriend
}

func (r *gameRows) rows(bounds widget.Rect) []widget.Row {
	const newsLines, controlLines = 3, 7
	g := r.world.Game
	padded := func(rows []widget.Row, lines int) []widget.Row {
		return append(rows, make([]widget.Row, max(0, lines-len(rows)))...)
	}
	rows := slices.Concat(
		[]widget.Row{seatRow(g, 1), seatRow(g, 2)}, tableRows(g), []widget.Row{gap},
		padded(gameNews(g, bounds.Width), newsLines+1), padded(r.controls(g, bounds.Width), controlLines+1),
	)
	hasRoomForComputer := !g.IsShared || slices.ContainsFunc(g.Seats[:], func(s live.Seat) bool { return s.IsFree || s.IsComputer })
	if g.IsPlayer && hasRoomForComputer {
		rows = append(rows, r.opponent.Row(bounds.Width))
	}
	if g.IsPlayer && (hasRoomForComputer || !g.HasBegun() || g.Winner != 0) {
		rows = append(rows, r.options)
	}
	return rows
}

func seatRow(g *live.GameView, player int) widget.Row {
	seat, mark, style, note := g.Seats[player-1], "  ", widget.Normal, ""
	if player == cmp.Or(g.Winner, g.Turn) {
		mark, style = "> ", widget.Good.Bold(true)
	}
	switch {
	case seat.IsComputer:
		note = g.Level
	case seat.IsMine:
		note = "you"
	case seat.IsAway:
		note = "away"
	}
	return widget.Across(widget.NewBase(func(screen tcell.Screen, area widget.Rect) {
		widget.Text(screen, widget.TextRight(screen, area, " "+note, widget.Muted), mark+seat.Name, style)
	}))
}

func tableRows(g *live.GameView) []widget.Row {
	var down []string
	for ball := 1; ball <= pool.Nine; ball++ {
		if !slices.Contains(g.OnTable, ball) {
			down = append(down, strconv.Itoa(ball))
		}
	}
	toHit := "none"
	switch {
	case g.IsInShot():
		toHit = strconv.Itoa(pool.Lowest(g.Shot.Balls))
	case g.Winner == 0:
		toHit = strconv.Itoa(g.Lowest)
	}
	return []widget.Row{reading("Ball to hit", toHit), reading("Pocketed", cmp.Or(strings.Join(down, " "), "none"))}
}

// gameNews says why the last shot was a foul, and what comes next.
func gameNews(g *live.GameView, width int) (rows []widget.Row) {
	say := func(text string, style tcell.Style, most int) {
		for _, line := range widget.Wrap(text, width, most) {
			rows = append(rows, widget.Label(line, style))
		}
	}
	if foul := foulIn(g); foul != "" {
		say(foul, widget.Warning, 3)
	}
	say(whatIsNext(g), widget.Strong, 4-len(rows))
	return rows
}

// gameHeadline is that news in one line. It drops the last clauses if there is no room for them.
func gameHeadline(g *live.GameView, width int) string {
	line := strings.TrimSuffix(whatIsNext(g)+". "+foulIn(g), ". ")
	for widget.Width(line) > width && strings.ContainsAny(line, ".:") {
		line = line[:strings.LastIndexAny(line, ".:")]
	}
	return line
}

// foulIn is empty unless the last shot was one, which has passed the turn.
func foulIn(g *live.GameView) string {
	if g.Last.Foul == "" || g.IsInShot() {
		return ""
	}
	return "Foul by " + g.Seats[2-g.Turn].Name + ": " + g.Last.Foul
}

func whatIsNext(g *live.GameView) string {
	seat, whose := g.Seats[cmp.Or(g.Winner, g.Turn)-1], "Your"
	if !g.IsShared && opponentIn(g) == aFriend { // two share the keyboard
		whose = seat.Name + "'s"
	}
	switch {
	case g.Winner != 0 && seat.IsFree:
		return "The game is over"
	case g.Winner != 0:
		return seat.Name + " wins!"
	case g.IsInShot():
		return ""
	case seat.IsFree:
		return "Waiting for a player"
	case seat.IsAway:
		return "The seat is kept for a minute"
	case g.IsMyTurn && g.Shots == 0:
		return whose + " break. Hit the lowest ball first, and sink the 9 to win"
	case g.IsMyTurn && g.BallInHand:
		return whose + " ball in hand"
	case g.IsMyTurn && g.Last.KeepsTurn:
		return whose + " turn again"
	case g.IsMyTurn:
		return whose + " turn"
	case seat.IsComputer && g.Aim == nil:
		return seat.Name + " is thinking"
	case g.IsPlacing:
		return seat.Name + " has ball in hand"
	default:
		return seat.Name + " is aiming"
	}
}

func (r *gameRows) controls(g *live.GameView, width int) []widget.Row {
	switch {
	case !g.IsPlayer:
		return widget.Note("You are watching.", width)
	case g.Winner != 0:
		return []widget.Row{r.again}
	case !g.IsMyTurn:
		return nil
	case g.IsPlacing:
		return append(widget.Note("Place the cue ball with the arrows, or a click.", width), gap, widget.Across(r.setDown))
	}
	buttons := widget.Across(r.strike)
	if g.BallInHand {
		buttons = widget.Across(r.strike, r.pickUp)
	}
	rows := []widget.Row{reading("Meets", contactText(g.Meets)), r.aim, r.strength, r.side, r.height, buttons}
	return append(rows, widget.Note("Click to aim. Drag back from the ball to strike.", width)...)
}

func contactText(c live.Contact) string {
	switch cut := math.Round(c.Cut); {
	case c.IsPocket:
		return "a pocket"
	case c.IsCushion:
		return "a cushion"
	case c.Ball == 0:
		return "nothing"
	case cut > 0:
		return fmt.Sprintf("%d, cut %.0f° right", c.Ball, cut)
	case cut < 0:
		return fmt.Sprintf("%d, cut %.0f° left", c.Ball, -cut)
	}
	return fmt.Sprintf("%d, full", c.Ball)
}

// shotScale is one number of a game's shot as a widget.Scale, in hundredths of its full value.
type shotScale struct {
	world *liveWorld
	of    func(*edit.Shot) *float64
	full  func() float64
	least float64 // as a share of full
	step  float64 // likewise
}

func offsetScale(of func(*edit.Shot) *float64) shotScale {
	return shotScale{of: of, full: func() float64 { return edit.FarthestOffset }, least: -1, step: offsetStep / edit.FarthestOffset}
}

func (s shotScale) Reading() (value string, fraction float64) {
	share := *s.of(s.world.Game.Aim) / s.full()
	return fmt.Sprintf("%d%%", int(math.Round(100*share))), (share - s.least) / (1 - s.least)
}

// change takes and gives a share. A drag may outlast the game.
func (s shotScale) change(to func(share float64) float64) {
	if s.world.Game != nil {
		full := s.full()
		s.world.client.ChangeAim(func(shot *edit.Shot) { *s.of(shot) = full * max(s.least, min(to(*s.of(shot)/full), 1)) })
	}
}

func (s shotScale) Nudge(direction int) {
	s.change(func(share float64) float64 { return share + float64(direction)*s.step })
}

func (s shotScale) Slide(fraction float64) {
	s.change(func(float64) float64 { return s.least + fraction*(1-s.least) })
}

func (s shotScale) Set(typed string) error {
	percent, err := between(100*s.least, 100)(strings.TrimRight(typed, "% "))
	if err == nil {
		s.change(func(float64) float64 { return percent / 100 })
	}
	return err
}
