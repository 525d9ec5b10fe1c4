package scene

// Each kind of object is described once, in the file of its name, by a row for each key.
// The row serves reading, writing, a setting and a table's column.

// object describes a kind of JSON object that stands for a T.
type object[T any] struct {
	name  string   // in a message, such as "a ball"
	owner string   // goes before a key in a message, such as "the table's "
	keys  []key[T] // in the order of writing

	initial T                                    // gives the keys that are left out
	finish  func(r *reader, into *T, has keySet) // if not nil, it has the rules that join several keys

	names, labels []string // of the keys, in a file and in a message
}

func describe[T any](o object[T]) *object[T] {
	for _, k := range o.keys {
		o.names, o.labels = append(o.names, k.name), append(o.labels, o.owner+k.name)
	}
	return &o
}

func (o *object[T]) read(r *reader, into *T) {
	*into = o.initial
	o.readOver(r, into)
}

// readOver leaves what the object does not give as it is.
func (o *object[T]) readOver(r *reader, into *T) {
	has := r.fields(o.name, o.names, func(i int) { o.keys[i].read(r, o.labels[i], into) })
	for i := range o.keys {
		if o.keys[i].isRequired {
			r.require(has, o.names[i])
		}
	}
	if o.finish != nil {
		o.finish(r, into, has)
	}
}

func (o *object[T]) writeKeys(w *writer, from *T) {
	for i := range o.keys {
		if k := &o.keys[i]; k.isWritten(w, from) {
			w.key(k.name)
			k.write(w, from)
		}
	}
}

func (o *object[T]) write(w *writer, from *T) { w.object(func() { o.writeKeys(w, from) }) }

// overlay is value for an object that gives only some fields of a T.
func (o *object[T]) overlay() value[T] {
	v := o.value()
	v.read = func(r *reader, _ string, into *T) { o.readOver(r, into) }
	return v
}

// value lets the object stand under a key. It is left out if it would be empty.
func (o *object[T]) value() value[T] {
	return value[T]{
		read:  func(r *reader, _ string, into *T) { o.read(r, into) },
		write: o.write,
		isWritten: func(w *writer, from *T) bool {
			for i := range o.keys {
				if o.keys[i].isWritten(w, from) {
					return true
				}
			}
			return false
		},
	}
}

// key is a row of an object's description.
type key[T any] struct {
	value[T]
	name       string
	isRequired bool
	unit       unit // what a table's header may say of it
	clear      func(*T)
}

// field is the row for a key that one field of a T holds. It is optional, and written unless it has its default.
func field[T, V any](name string, v value[V], of func(*T) *V) key[T] {
	return keyIn(key[V]{value: v, name: name, clear: func(v *V) { *v = *new(V) }}, of)
}

// keyIn makes a key of a part into a key of the whole.
func keyIn[T, Part any](k key[Part], part func(*T) *Part) key[T] {
	return key[T]{
		value: value[T]{
			read:      func(r *reader, label string, into *T) { k.read(r, label, part(into)) },
			write:     func(w *writer, from *T) { k.write(w, part(from)) },
			isWritten: func(w *writer, from *T) bool { return k.isWritten(w, part(from)) },
		},
		name: k.name, isRequired: k.isRequired, unit: k.unit, clear: func(t *T) { k.clear(part(t)) },
	}
}

func keysIn[T, Part any](keys []key[Part], part func(*T) *Part) (whole []key[T]) {
	for _, k := range keys {
		whole = append(whole, keyIn(k, part))
	}
	return whole
}

// readOnly is the row for a key that is never written.
func readOnly[T any](name string, read func(r *reader, label string, into *T)) key[T] {
	return key[T]{name: name, value: value[T]{read: read}}.when(func(*T) bool { return false })
}

// when has the key written just when that holds.
func (k key[T]) when(holds func(*T) bool) key[T] {
	k.isWritten = func(_ *writer, from *T) bool { return holds(from) }
	return k
}

func (k key[T]) always() key[T] { return k.when(func(*T) bool { return true }) }

// inDepth has the key written just when the arena has a depth.
func (k key[T]) inDepth() key[T] {
	k.isWritten = func(w *writer, _ *T) bool { return w.is3D }
	return k
}

func (k key[T]) required() key[T] {
	k.isRequired = true
	return k.always()
}

func (k key[T]) in(u unit) key[T] {
	k.unit = u
	return k
}

// drop is for a key that one type of T, such as a peg, does not have. It is a warning in a file, and an error in a setting.
func (k key[T]) drop(r *reader, from *T, keys keySet, typeName string) {
	if !keys.has(k.name) {
		return
	}
	if keys.isSet(k.name) {
		r.failAt(keys.start, "a %s has no %q", typeName, k.name)
	}
	r.warn(keys.start, typeName+" "+k.name, func() string { return "a " + typeName + " has no " + quote(k.name) + ", so it is ignored" })
	k.clear(from)
}
