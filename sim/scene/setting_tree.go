package scene

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// settingNode is what settings change of one value of a file; its children are for the values inside.
// The reader carries it along as it goes through objects and lists, and turns to
// a setting's text in place of the file's. So the code for a key knows nothing of settings.
type settingNode struct {
	setting  Setting // the one that gives the value, or else the first that reaches inside it
	step     string  // of the path, to here
	isWhole  bool    // the setting gives the value
	children []*settingNode
	isOpened bool // the value has been read as an object or a list
}

// settingError already names the setting that is at fault.
type settingError struct{ error }

func (e settingError) Unwrap() error { return e.error }

// settingTree lets a later setting replace an earlier one, or change something inside it.
func settingTree(settings []Setting) *settingNode {
	root := &settingNode{}
	for _, setting := range settings {
		node := root
		for _, step := range setting.path {
			if node.child(step) == nil {
				node.children = append(node.children, &settingNode{setting: setting, step: step})
			}
			node = node.child(step)
		}
		if node != root {
			node.setting, node.isWhole, node.children = setting, true, nil
		}
	}
	return root
}

func (node *settingNode) child(step string) *settingNode {
	if i := slices.IndexFunc(node.children, func(c *settingNode) bool { return c.step == step }); i >= 0 {
		return node.children[i]
	}
	return nil
}

func (node *settingNode) hasValue() bool { return node != nil && node.isWhole }

// refuse fails with the name of a setting, unless there is an error already.
func (r *reader) refuse(node *settingNode, format string, args ...any) {
	if r.err == nil {
		r.err = settingError{fmt.Errorf("%s: %w", node.setting, fmt.Errorf(format, args...))}
	}
	r.at = len(r.text)
}

// openSettings returns the nodes inside the object or the list ahead.
func (r *reader) openSettings() []*settingNode {
	node := r.settings
	r.settings = nil
	if node == nil {
		return nil
	}
	node.isOpened = true
	return node.children
}

// settingsByKey returns nil, or a node or nil for each known key of the object ahead.
func (r *reader) settingsByKey(name string, known []string) (nodes []*settingNode) {
	for _, node := range r.openSettings() {
		i := indexOfKey(known, []byte(node.step))
		if i < 0 {
			r.refuse(node, "there is no key %s in %s; %s", quote(node.step), name, suggestKey(node.step, known))
			return nil
		}
		if nodes == nil {
			nodes = make([]*settingNode, len(known))
		}
		nodes[i] = node
	}
	return nodes
}

func suggestKey(key string, known []string) string {
	if name, found := Nearest(key, known); found {
		return fmt.Sprintf("the nearest known key is %q", name)
	}
	return "the keys are " + strings.Join(known, ", ")
}

// settingsByOrdinal returns the nodes of the list ahead, by their ordinals from 1.
func (r *reader) settingsByOrdinal(name string) (nodes map[int]*settingNode) {
	for _, node := range r.openSettings() {
		ordinal, err := strconv.Atoi(node.step)
		if err != nil || ordinal < 1 {
			r.refuse(node, "%s is a list, so a number from 1 must follow it, not %s", name, quote(node.step))
			return nil
		}
		if nodes == nil {
			nodes = map[int]*settingNode{}
		}
		nodes[ordinal] = node
	}
	return nodes
}

// requireOrdinals refuses a setting past the end of a list.
func (r *reader) requireOrdinals(name string, nodes map[int]*settingNode, length int) {
	if len(nodes) == 0 {
		return
	}
	item, isPlural := strings.CutSuffix(name, "s")
	if !isPlural {
		item = "item"
	}
	if last := slices.Max(slices.Collect(maps.Keys(nodes))); last > length {
		r.refuse(nodes[last], "there is no %s %d; the list has %d", item, last, length)
	}
}

// array reads a list, calling item for each entry.
func (r *reader) array(name string, item func()) {
	past, length := r.entries(name, item)
	r.requireOrdinals(name, past, length)
}

// entries is array for a list that may yet grow. It returns the settings that lie past its end.
func (r *reader) entries(name string, item func()) (past map[int]*settingNode, length int) {
	nodes := r.settingsByOrdinal(name)
	r.scanner.array(name, func() {
		length++
		r.replace(nodes[length], item)
		delete(nodes, length)
	})
	return nodes, length
}

// replace reads the value ahead, as the settings leave it. The node may be nil.
func (r *reader) replace(node *settingNode, read func()) {
	switch {
	case node == nil:
		read()
	case node.isWhole:
		r.skipValue()
		r.insert(node, read)
	case r.err == nil:
		r.readWithSettings(node, read)
		r.citeSettings(node)
	}
}

// skipValue passes over what a setting replaces.
func (r *reader) skipValue() {
	if r.nextRow != nil {
		r.nextRow = nil
	} else {
		r.skip()
	}
}

// insert reads a value that only the settings have.
func (r *reader) insert(node *settingNode, read func()) {
	if r.err != nil {
		return
	}
	value := input{isAbsent: true, locate: node.setting.String}
	if node.isWhole {
		value = input{text: []byte(node.setting.value), isUnquoted: true, locate: node.setting.String}
	}
	r.within(value, func() {
		r.readWithSettings(node, read)
		r.skipSpace()
		if !r.atEnd() {
			r.fail("found %s after the value", r.describeNext())
		}
	})
	if r.err != nil {
		r.err = settingError{r.err}
	}
}

func (r *reader) readWithSettings(node *settingNode, read func()) {
	r.settings = node
	read()
	r.settings = nil
	if len(node.children) > 0 && !node.isOpened {
		r.err = nil // a complaint about the value would hide the wrong path
		r.refuse(node.children[0], "there is nothing to set inside %s", quote(node.step))
	}
}

// citeSettings adds to an error in an object the settings of its keys, since it may be sound without them.
func (r *reader) citeSettings(node *settingNode) {
	if r.err == nil || errors.As(r.err, new(settingError)) {
		return
	}
	var given []string
	for _, child := range node.children {
		if child.isWhole {
			given = append(given, child.setting.String())
		}
	}
	if len(given) > 0 {
		r.err = settingError{fmt.Errorf("with %s: %w", strings.Join(given, " "), r.err)}
	}
}

// within reads from another text, and then comes back.
func (s *scanner) within(other input, read func()) {
	outer := s.input
	s.input = other
	read()
	s.input = outer
	if s.err != nil {
		s.at = len(s.text)
	}
}
