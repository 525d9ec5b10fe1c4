package sim_test

import (
	"flag"
	"log"
	"os"
	"testing"
)

// The property tests use one seed, unless -rapid.seed gives another.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "60", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			log.Fatal(err)
		}
	}
	os.Exit(m.Run())
}
