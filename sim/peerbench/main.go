// Peerbench measures carom against itself and against Chipmunk, and prints the table of docs/performance.md.
// It is a module of its own, so that carom needs neither cgo nor Chipmunk.
package main

import (
	"fmt"
	"log"
	"os/exec"
	"regexp"
	"runtime"
)

func main() {
	fmt.Print("| Work | Result |\n|---|---|\n")
	gases()
	periodicGases()
	piles()
	slowLink()
}

func gases() {
	plain, falling, pegged, large := newCarom(gas(10_000, 2, 0.3)), newCarom(gas(10_000, 2, 0.3, withGravity)), newCarom(gas(10_000, 2, 0.27, withPegs)), newCarom(gas(100_000, 2, 0.3))
	peer := newRun(newChipmunk(gas(10_000, 2, 0.3), tuning{1, 10}))
	byTurns(5, plain, falling, pegged, large, peer)
	fmt.Printf("| The plain gas: 10,000 discs that fill 30%% of a box | %.2f ms a frame, %.2f million hits a second |\n", plain.frameCost(), plain.hitRate())
	fmt.Printf("| The same in Chipmunk | %.1f times as long |\n", peer.frameCost()/plain.frameCost())
	fmt.Printf("| With gravity | %.2f times the plain gas's cost for each hit |\n", plain.hitRate()/falling.hitRate())
	fmt.Printf("| Among 2,500 pegs | %.2f times |\n", plain.hitRate()/pegged.hitRate())
	fmt.Printf("| 100,000 discs | %.2f times, and %.1f ms a frame |\n", plain.hitRate()/large.hitRate(), large.frameCost())
	end := peer.finish()
	fmt.Printf("| The plain gas's change of energy | %.0e; in Chipmunk %.1f%%, with a mean overlap of %.0f%% of a radius |\n",
		energyChange(plain.finish()), 100*energyChange(end), 100*meanOverlap(end))
}

func periodicGases() {
	walled, thin, dense := newCarom(gas(4000, 3, 0.3)), newCarom(gas(4000, 3, 0.3, withoutWalls)), newCarom(gas(4000, 3, 0.49, withoutWalls))
	byTurns(5, walled, thin, dense)
	fmt.Printf("| 4,000 spheres in a periodic box, at a packing of 0.3 | %.2f million hits a second, at %.2f times the cost of a hit with walls |\n", thin.hitRate(), walled.hitRate()/thin.hitRate())
	fmt.Printf("| The same at 0.49 | %.2f million hits a second |\n", dense.hitRate())
}

func piles() {
	one, two, peer := newCarom(pile()), newCarom(pile()), newRun(newChipmunk(pile(), tuning{4, 10}))
	one.cores, two.cores = 1, min(2, runtime.NumCPU())
	byTurns(10, one, two, peer)
	fmt.Printf("| A pile of 10,000 discs, on one core | %.1f ms a frame, with a mean overlap of %.2f%% of a radius |\n", one.frameCost(), 100*meanOverlap(one.finish()))
	fmt.Printf("| On two cores | %.2f times as fast, for %.0f%% more processor time |\n", one.frameCost()/two.frameCost(), 100*(two.processor.Seconds()/one.processor.Seconds()-1))
	fmt.Printf("| In Chipmunk, at 4 steps a frame | %.0f times as long as on one core, with %.2f%% |\n", peer.frameCost()/one.frameCost(), 100*meanOverlap(peer.finish()))
}

// slowLink runs a benchmark, since the screen's packages are internal.
func slowLink() {
	benchmark := exec.Command("go", "test", "-C", "../..", "-run", "^$", "-bench", "SlowLink", "-benchtime", "1x", "./tui/internal/ui")
	output, err := benchmark.CombinedOutput()
	found := regexp.MustCompile(`(\d+)\S* frames/s`).FindSubmatch(output)
	if err != nil || found == nil {
		log.Fatalf("%v: %v\n%s", benchmark, err, output)
	}
	fmt.Printf("| 200 balls at 200 × 50, over 1 Mbit/s | %s frames a second |\n", found[1])
}
