package sim

// Ball returns a numbered ball as it is now.
func (w *World) Ball(number int) (Ball, error) {
	at, ok := w.balls.find(number)
	if !ok {
		return Ball{}, errNotFound(KindBall, number)
	}
	e := w.balls.entries[at]
	w.readMotion(&e.Ball, e.id)
	e.Number = w.balls.shownNumber(at, w.balls.indexAt(at))
	return e.Ball, nil
}

// AddBall adds a ball, last in the list, and returns its number. If it overlaps
// something, it and the balls in its way are pushed aside. One that is pushed
// uphill pays for the height out of its speed.
func (w *World) AddBall(b Ball) (number int, err error) {
	if w.balls.count >= MaxBalls {
		return 0, errTooManyBalls(w.balls.count + 1)
	}
	index := w.balls.count
	shifts, err := w.admitBall(&b, nil, index, noID)
	if err != nil {
		return 0, err
	}
	w.displace(shifts, index)
	return w.balls.add(b, w.solver.Insert(b.body())), nil
}

// SetBall changes a numbered ball. It makes room as [World.AddBall] does.
func (w *World) SetBall(number int, b Ball) error {
	at, ok := w.balls.find(number)
	if !ok {
		return errNotFound(KindBall, number)
	}
	e, index := &w.balls.entries[at], w.balls.indexAt(at)
	was := e.Ball
	w.readMotion(&was, e.id)
	was.Color, b.Number = b.Color, 0
	if b == was { // a new colour disturbs nothing
		e.Color, w.moved = b.Color, nil
		return nil
	}
	w.ensureSolver() // which gives e its id
	shifts, err := w.admitBall(&b, &was, index, e.id)
	if err != nil {
		return err
	}
	w.displace(shifts, index)
	e.Ball = b
	w.solver.Replace(e.id, b.body())
	return nil
}

// Push gives a numbered ball an impulse, in mass × length a second.
func (w *World) Push(number int, impulse Vec) error {
	b, err := w.Ball(number)
	if err != nil {
		return err
	}
	b.Velocity = b.Velocity.Add(impulse.Scale(1 / b.Mass))
	return w.SetBall(number, b)
}

// RemoveBall takes a numbered ball out. The others keep their numbers and their order.
func (w *World) RemoveBall(number int) error {
	at, ok := w.balls.find(number)
	if !ok {
		return errNotFound(KindBall, number)
	}
	solver := w.ensureSolver()
	solver.Remove(w.balls.entries[at].id)
	w.balls.remove(at)
	w.moved = nil
	return nil
}

// admitBall checks a ball that is to have an index, in place of an old one
// with an id if there is one, and finds it room. It may move the ball.
func (w *World) admitBall(b, old *Ball, index int, id int32) (displacements, error) {
	if b.Mass == 0 {
		b.Mass = w.settings.DefaultMass(b.Radius)
	}
	if err := w.settings.validateBall(b); err != nil {
		return displacements{}, &InvalidError{KindBall, index, err}
	}
	if old != nil && b.Position == old.Position && b.Radius <= old.Radius {
		return displacements{}, nil
	}
	body := b.body()
	found, err := w.planInsertion(insertion{scenery: w.scenery, body: &body, replaces: id, index: index})
	b.Position = Vec(body.Position)
	return found, err
}
