// Package workers shares a binary tree of tasks among the cores.
//
// The leaves are numbered from 0, and the nodes above them follow, level by level, up to the root. A single
// leaf has a root above it too. A node runs after its children, and at the same time as any other branch.
//
// It imports nothing of carom.
package workers

import (
	"runtime"
	"sync/atomic"
	"time"
)

// MostLeaves is the size of the largest tree.
const MostLeaves = 16

// A worker that has found no work in this many looks, about a millisecond, exits.
const idleSpins = 1 << 20

// Parent returns the node above one, in a tree whose number of leaves is a power of 2.
func Parent(node, leaves int) int { return leaves + node/2 }

// Root returns the last node.
func Root(leaves int) int { return max(2*leaves-2, 1) }

// Pool runs one tree at a time. A tree takes tens of microseconds, less than it takes to wake a thread, so workers
// spin between trees. The caller takes leaves too, and so needs no worker to make progress. The zero value is ready.
type Pool struct {
	task   func(node int)
	leaves int
	trial  trial
	spent  time.Duration // in this step's trees

	// unclaimed holds the first leaf that is left in its low half, and the end in its high half. Workers claim
	// from the front and the caller from the back, so a leaf's data tend to stay in one core's cache.
	unclaimed  atomic.Uint64
	unfinished atomic.Int32
	workers    atomic.Int32

	// arrivals counts the children that have reached each node above the leaves, a cache line apart.
	arrivals [MostLeaves]struct {
		_ [60]byte
		atomic.Uint32
	}
}

// Wake makes up the pool to one goroutine a core, the caller included, and no more than one a leaf.
func (p *Pool) Wake(leaves int) {
	if leaves == 1 || p.trial.isAlone {
		return
	}
	for wanted := int32(min(runtime.GOMAXPROCS(0), leaves) - 1); p.workers.Load() < wanted; {
		p.workers.Add(1)
		go p.serve()
	}
}

// Run does a task for each node, and returns when all are done.
func (p *Pool) Run(leaves int, task func(node int)) {
	if leaves > 1 {
		defer func(began time.Time) { p.spent += time.Since(began) }(time.Now())
	}
	if leaves == 1 || p.trial.isAlone || p.workers.Load() == 0 {
		for node := range Root(leaves) + 1 {
			task(node)
		}
		return
	}
	p.task, p.leaves = task, leaves
	p.unfinished.Store(int32(leaves))
	p.unclaimed.Store(uint64(leaves) << 32)
	for spins := 1; p.unfinished.Load() > 0; spins++ {
		p.work(true, spins)
	}
	task(Root(leaves))
}

// EndStep tells the pool how much work the trees since the last call have been, in any unit.
func (p *Pool) EndStep(work int) {
	if p.spent > 0 {
		p.trial.add(cost{p.spent.Seconds(), float64(work)})
	}
	p.spent = 0
}

func (p *Pool) serve() {
	defer p.workers.Add(-1)
	for spins := 1; spins < idleSpins; spins++ {
		found := p.work(false, spins)
		if found {
			spins = 0
		}
	}
}

// work runs one leaf if there is one left, and now and then lets other goroutines in.
func (p *Pool) work(fromBack bool, spins int) (found bool) {
	left := p.unclaimed.Load()
	leaf, end := uint32(left), uint32(left>>32)
	if leaf == end {
		if spins%(idleSpins/16) == 0 {
			runtime.Gosched()
		}
		return false
	}
	rest := left + 1
	if fromBack {
		leaf, rest = end-1, left-1<<32
	}
	isClaimed := p.unclaimed.CompareAndSwap(left, rest)
	if isClaimed {
		p.runUpTree(int(leaf))
		p.unfinished.Add(-1)
	}
	return true
}

// runUpTree runs a node, and then the one above it if the other child is done too.
// A node between one core's leaves so stays with that core.
func (p *Pool) runUpTree(node int) {
	for {
		p.task(node)
		node = Parent(node, p.leaves)
		if node == Root(p.leaves) {
			return
		}
		arrivals := p.arrivals[node-p.leaves].Add(1)
		if arrivals%2 == 1 { // the other child will run it
			return
		}
	}
}
