package geom

import "slices"

// Tree finds which of many fixed boxes meet a given one, in logarithmic time.
type Tree []treeNode

// Nodes are stored in preorder, so a search needs no stack.
type treeNode struct {
	box  Box
	item int32 // index of the box, or −1 for a branch
	skip int32 // the first node after this one's descendants
}

// NewTree indexes the boxes.
func NewTree(boxes []Box) Tree {
	if len(boxes) == 0 {
		return nil
	}
	leaves := make([]treeNode, len(boxes))
	for i, b := range boxes {
		leaves[i] = treeNode{box: b, item: int32(i)}
	}
	return slices.Grow(Tree(nil), 2*len(boxes)).branch(leaves, 0)
}

func (t Tree) branch(leaves []treeNode, depth int) Tree {
	at := len(t)
	t = append(t, leaves[0])
	if len(leaves) > 1 {
		cut := partition(leaves)
		if cut == 0 || cut == len(leaves) || depth > 64 {
			cut = len(leaves) / 2
		}
		t = t.branch(leaves[:cut], depth+1).branch(leaves[cut:], depth+1)
		t[at].item, t[at].box = -1, t[at+1].box.Union(t[t[at+1].skip].box)
	}
	t[at].skip = int32(len(t))
	return t
}

// partition splits the leaves across the longer side of their centres' bounds.
func partition(leaves []treeNode) (cut int) {
	centre := func(b Box) Vec { return Vec{X: b.Left + b.Right, Y: b.Top + b.Bottom} }
	all := Bound()
	for _, leaf := range leaves {
		all = all.Union(Bound(centre(leaf.box)))
	}
	middle, wide := centre(all).Scale(0.5), all.Right-all.Left > all.Bottom-all.Top
	for i, leaf := range leaves {
		if c := centre(leaf.box); wide && c.X < middle.X || !wide && c.Y < middle.Y {
			leaves[i], leaves[cut] = leaves[cut], leaves[i]
			cut++
		}
	}
	return cut
}

// Query yields the index of every box that meets b.
func (t Tree) Query(b Box) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		for i := 0; i < len(t); {
			node := &t[i]
			if !node.box.Overlaps(b) {
				i = int(node.skip)
				continue
			}
			if node.item >= 0 && !yield(int(node.item)) {
				return
			}
			i++
		}
	}
}
