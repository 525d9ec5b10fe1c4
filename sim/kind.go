package sim

import "slices"

// Kind says what sort of thing something is.
type Kind string

// The kinds. Their values are the words that messages use.
const (
	KindBall     Kind = "ball"
	KindObstacle Kind = "obstacle"
	KindSource   Kind = "source"
	KindZone     Kind = "zone"
	KindLink     Kind = "link"
	KindWall     Kind = "wall" // only in a collision: a State has no list of them
)

// kind is how a state and a world keep the things of one Kind.
type kind interface {
	count(s *State) int
	validate(s *State) error // each one, and the limit on their number
	unshare(s *State)        // gives a copy of a state a list of its own

	// load has a world take a valid state's list over, and leaves nil in its place.
	load(w *World, s *State)

	// read gives a state the list as it is now, in the memory of an old state's.
	read(w *World, into, old *State)

	numbers(w *World) numberList
	remove(w *World, index int) error
	footprint(w *World) int // bytes

	// detach gives a shallow copy of a world whatever it must not share, in the memory of an old world.
	detach(w, old *World)
}

// kindRow is a row of kinds.
type kindRow struct {
	name Kind
	kind
}

// kinds has a thing's kind after that of whatever it refers to.
var kinds = [...]kindRow{{KindBall, ballKind{}}, {KindObstacle, obstacleKind{}}, {KindSource, sourceKind{}}, {KindZone, zoneKind{}}, {KindLink, linkKind{}}}

// Kinds returns those that a State has a list of.
func Kinds() []Kind {
	names := make([]Kind, len(kinds))
	for i := range kinds {
		names[i] = kinds[i].name
	}
	return names
}

// rowOf returns a kind's place in kinds, or −1.
func rowOf(name Kind) int {
	return slices.IndexFunc(kinds[:], func(k kindRow) bool { return k.name == name })
}

// Count returns the length of the state's list of a kind.
func (s *State) Count(kind Kind) int {
	if row := rowOf(kind); row >= 0 {
		return kinds[row].count(s)
	}
	return 0
}

// validateList checks the limit on a list's length, and then each thing in it.
func validateList[T any](kind Kind, list []T, limit int, validate func(*T) error) error {
	if len(list) > limit {
		return &LimitError{string(kind) + "s", len(list), limit}
	}
	for i := range list {
		if err := validate(&list[i]); err != nil {
			return &InvalidError{kind, i, err}
		}
	}
	return nil
}
