package workers

import (
	"runtime"
	"sync/atomic"
	"testing"

	"example.com/carom/sim/internal/testkit"
)

func TestEachNodeRunsOnceAndAfterItsChildren(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 3} {
		runtime.GOMAXPROCS(cores)
		var pool Pool
		for leaves := 1; leaves <= MostLeaves; leaves *= 2 {
			for range 200 {
				under, runs := make([]int, 2*leaves), make([]int, 2*leaves) // unguarded, for the race detector
				pool.Wake(leaves)
				pool.Run(leaves, func(node int) {
					runs[node]++
					switch child := 2 * (node - leaves); {
					case node < leaves:
						under[node] = 1
					case leaves == 1:
						under[node] = under[0]
					default:
						under[node] = under[child] + under[child+1]
					}
				})
				testkit.Equal(t, "leaves done under the root", under[Root(leaves)], leaves)
				for _, count := range runs[:Root(leaves)+1] {
					testkit.Equal(t, "runs", count, 1)
				}
			}
		}
	}
}

func TestWorkersTakeLeaves(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	var pool Pool
	var running atomic.Int32
	var overlapped atomic.Bool
	for try := 0; try < 1000 && !overlapped.Load(); try++ {
		pool.Wake(2)
		pool.Run(2, func(int) {
			if running.Add(1) > 1 {
				overlapped.Store(true)
			}
			for k := 0; k < 10_000 && !overlapped.Load(); k++ {
				runtime.Gosched()
			}
			running.Add(-1)
		})
	}
	testkit.Equal(t, "two leaves ran at once", overlapped.Load(), true)
}
