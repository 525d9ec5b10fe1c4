package sim

import (
	"errors"
	"fmt"
	"strconv"
)

// ErrNoRoom is the cause of an error about balls that do not fit.
var ErrNoRoom = errors.New("no room")

// ErrNotFound is the cause of an error about a number that nothing of its kind has.
var ErrNotFound = errors.New("not found")

func errNotFound(kind Kind, number int) error {
	return fmt.Errorf("%w: there is no %s number %d", ErrNotFound, kind, number)
}

// InvalidError is a value that is out of range, or a shape that cannot be.
type InvalidError struct {
	Kind  Kind  // of the thing that has it; empty for a setting
	Index int   // of that thing, in its list
	Err   error // what is wrong
}

// Error names the thing, counting from 1, and its fault.
func (e *InvalidError) Error() string {
	if e.Kind == "" {
		return e.Err.Error()
	}
	return fmt.Sprintf("%s %d: %v", e.Kind, e.Index+1, e.Err)
}

// Unwrap returns Err.
func (e *InvalidError) Unwrap() error { return e.Err }

// LimitError is more of something than a limit such as [MaxBalls] allows.
type LimitError struct {
	Things       string // such as "balls", "obstacles" or "blocks"
	Count, Limit int    // how many there would be, and how many there may be
}

// Error gives the count and the limit.
func (e *LimitError) Error() string {
	limit := strconv.Itoa(e.Limit)
	for at := len(limit) - 3; at > 0; at -= 3 {
		limit = limit[:at] + "," + limit[at:]
	}
	return fmt.Sprintf("%d %s are past the limit of %s", e.Count, e.Things, limit)
}

func errTooManyBalls(count int) error { return &LimitError{"balls", count, MaxBalls} }
