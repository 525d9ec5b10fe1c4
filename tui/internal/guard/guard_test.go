package guard

import (
	"errors"
	"io"
	"regexp"
	"testing"
)

func TestAnErrorPassesThrough(t *testing.T) {
	if err := Run(func() error { return io.EOF }); !errors.Is(err, io.EOF) {
		t.Errorf("got %v", err)
	}
}

func TestAPanicNamesItsOwnLineAndNotTheRuntimes(t *testing.T) {
	var none []error
	err := Run(func() error { return none[len(t.Name())] })
	if err == nil || !regexp.MustCompile(`^internal error at guard_test.go:\d+: .*out of range.*$`).MatchString(err.Error()) {
		t.Errorf("got %v", err)
	}
}
