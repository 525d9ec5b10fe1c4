package scene_test

import (
	"strings"
	"testing"

	"example.com/carom/sim/scene"
)

func TestABadGameIsRefusedByItsKey(t *testing.T) {
	for keys, want := range map[string]string{
		`"turn": 1`:                                     "rules",
		`"rules": "snooker"`:                            "must be nine-ball",
		`"rules": "nine-ball", "turn": 3`:               "from 1 to 2",
		`"rules": "nine-ball", "turn": 0`:               "from 1 to 2",
		`"rules": "nine-ball", "players": ["a", " "]`:   "empty name",
		`"rules": "nine-ball", "winner": -1`:            "winner",
		`"rules": "nine-ball", "level": "best"`:         "easy or medium or hard",
		`"rules": "nine-ball", "players": ["a"]`:        "two names",
		`"rules": "nine-ball", "shot": {"balls": [77]}`: "balls is 77, but must be a whole number from 1 to 9",
		`"rules": "nine-ball", "shot": {"balls": [-1]}`: "ball",
	} {
		_, err := scene.ReadFile(strings.NewReader(`{"arena": {"width": 2, "height": 1}, "game": {`+keys+`}}`), scene.Options{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", keys, err)
		}
	}
}
