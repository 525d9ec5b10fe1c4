package sim_test

import (
	"flag"
	"log"
	"os"
	"strconv"
	"testing"
)

// The property tests use one seed, unless -rapid.seed gives another.
//
// -short is for the race detector. It runs every test that has goroutines in full:
// those with a pile of 2,000, a world of 40,000, or clones on goroutines of their
// own. Of the other properties it tries a few scenes, and it skips what is slow.
func TestMain(m *testing.M) {
	setFlag("rapid.seed", "1")
	setFlag("rapid.nofailfile", "true")
	setChecks(fullChecks)
	flag.Parse()
	if testing.Short() {
		setChecks(shortChecks * rapidShortDivisor)
	}
	os.Exit(m.Run())
}

const (
	fullChecks, shortChecks = 40, 3
	rapidShortDivisor       = 5 // by which rapid itself cuts the checks under -short
)

func setFlag(name, value string) {
	if err := flag.Set(name, value); err != nil {
		log.Fatal(err)
	}
}

func setChecks(count int) { setFlag("rapid.checks", strconv.Itoa(count)) }

// inFull has a property try as many scenes with -short as without.
func inFull(t *testing.T) {
	if testing.Short() {
		setChecks(fullChecks * rapidShortDivisor)
		t.Cleanup(func() { setChecks(shortChecks * rapidShortDivisor) })
	}
}

// slow has a test run beside the other slow ones, and not at all with -short. It is only for one that starts no goroutine.
func slow(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("slow, and on one goroutine")
	}
	t.Parallel()
}
