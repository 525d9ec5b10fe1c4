package scene

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// NineBall is the only [Game.Rules] so far.
const NineBall = "nine-ball"

// Computer is the name of a player whom carom plays for.
const Computer = "computer"

// Levels returns the values of [Game.Level], from the weakest up.
func Levels() []string { return []string{"easy", "medium", "hard"} }

// Game is how a game of pool stands. The zero value is none. It calls the cue ball 0, and each other ball by its label.
type Game struct {
	Rules      string
	Players    [2]string // any text: clean it before it reaches a terminal
	Level      string    // of the computer
	Turn       int       // 1 or 2
	Shots      int       // that are finished
	BallInHand bool
	Winner     int  // 1 or 2, or 0 until there is one
	Shot       Shot // the zero value between shots
}

// Shot is what the rules need to know of a shot that is under way.
type Shot struct {
	Balls     BallSet // the object balls that were on the table as it began
	FirstHit  int     // the ball that the cue ball met first, or 0 until then
	Cushioned BallSet // the balls that have met a cushion since then
}

// BallSet holds ball n as bit n.
type BallSet uint16

// Has reports whether a ball is in the set.
func (s BallSet) Has(ball int) bool { return s>>ball&1 != 0 }

// With returns the set with one more ball.
func (s BallSet) With(ball int) BallSet { return s | 1<<ball }

// List returns the balls, the lowest first.
func (s BallSet) List() (balls []int) {
	for ball := range highestBall + 1 {
		if s.Has(ball) {
			balls = append(balls, ball)
		}
	}
	return balls
}

const highestBall, longestPlayer = 9, 64

var gameObject = describe(object[Game]{
	name: "the game", owner: "the game's ", initial: Game{Players: [2]string{"Player 1", "Player 2"}, Level: "medium", Turn: 1},
	keys: []key[Game]{
		field("rules", aWordOf(NineBall), func(g *Game) *string { return &g.Rules }).required(),
		field("players", twoPlayers, func(g *Game) *[2]string { return &g.Players }).always(),
		field("level", aWordOf(Levels()...), func(g *Game) *string { return &g.Level }),
		field("turn", aWholeBetween(1, 2), func(g *Game) *int { return &g.Turn }).always(),
		field("shots", aWholeFrom(0), func(g *Game) *int { return &g.Shots }).always(),
		field("ball_in_hand", aSwitch, func(g *Game) *bool { return &g.BallInHand }).always(),
		field("winner", aWholeBetween(0, 2), func(g *Game) *int { return &g.Winner }).always(),
		field("shot", shotObject.value(), func(g *Game) *Shot { return &g.Shot }).when(func(g *Game) bool { return g.Shot != Shot{} }),
	},
})

var shotObject = describe(object[Shot]{name: "the shot", owner: "the shot's ", keys: []key[Shot]{
	field("balls", aBallSet(1), func(s *Shot) *BallSet { return &s.Balls }).required(),
	field("first_hit", aWholeBetween(0, highestBall), func(s *Shot) *int { return &s.FirstHit }),
	field("cushioned", aBallSet(0), func(s *Shot) *BallSet { return &s.Cushioned }),
}})

var twoPlayers = value[[2]string]{
	read: func(r *reader, label string, into *[2]string) {
		var names []string
		listOf("player", maxNames, aText, inLine).read(r, label, &names)
		if copy(into[:], names); len(names) != len(into) {
			r.fail("%s must be two names, not %d", label, len(names))
		}
		if slices.ContainsFunc(names, func(name string) bool { return strings.TrimSpace(name) == "" }) {
			r.fail("%s have an empty name", label)
		}
		if max(utf8.RuneCountInString(into[0]), utf8.RuneCountInString(into[1])) > longestPlayer {
			r.fail("%s have a name past the limit of %d characters", label, longestPlayer)
		}
	},
	write: func(w *writer, from *[2]string) { w.list(inLine, len(from), func(i int) { w.quoted(from[i]) }) },
}

func aWordOf(words ...string) value[string] {
	return scalar(func(r *reader, label string) string {
		word := string(r.rawText(label))
		if !slices.Contains(words, strings.ToLower(word)) {
			r.fail("%s is %s, but must be %s", label, quote(word), strings.Join(words, " or "))
		}
		return strings.ToLower(word)
	}, (*writer).quoted)
}

func aWholeBetween(least, most int) value[int] {
	return scalar(func(r *reader, label string) int {
		x := r.float(label)
		if !(x >= float64(least) && x <= float64(most)) || x != math.Trunc(x) {
			r.fail("%s is %v, but must be a whole number from %d to %d", label, x, least, most)
			return least
		}
		return int(x)
	}, (*writer).integer)
}

// aBallSet does not count its items, since "ball 1" would be taken for the ball of that label.
func aBallSet(lowest int) value[BallSet] {
	item := aWholeBetween(lowest, highestBall)
	return scalar(func(r *reader, label string) (set BallSet) {
		r.array(label, func() {
			var ball int
			item.read(r, "one of "+label, &ball)
			set = set.With(ball)
		})
		return set
	}, func(w *writer, set BallSet) {
		balls := set.List()
		w.list(inLine, len(balls), func(i int) { item.write(w, &balls[i]) })
	})
}
