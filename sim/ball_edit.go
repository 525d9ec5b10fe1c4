package sim

// Ball returns a numbered ball as it is now.
func (w *World) Ball(number int) (Ball, error) {
	slot, ok := w.balls.find(number)
	if !ok {
		return Ball{}, errNotFound(KindBall, number)
	}
	b := w.ballAt(slot)
	b.Number = w.balls.shownNumber(number, w.balls.indexAt(slot))
	return b, nil
}

// ballAt returns the ball in a slot as it is now, with no Number.
func (w *World) ballAt(slot int) Ball {
	e := &w.balls.entries[slot]
	b := e.Ball
	w.readMotion(&b, e.id)
	return b
}

// AddBall adds a ball, last in the list, and returns its number. If it overlaps
// something, it and the balls in its way are pushed aside. One that is pushed
// uphill pays for the height out of its speed.
func (w *World) AddBall(b Ball) (number int, err error) {
	if w.balls.count >= MaxBalls {
		return 0, errTooManyBalls(w.balls.count + 1)
	}
	index := w.balls.count
	moves, err := w.admitBall(&b, nil, index, noID)
	if err != nil {
		return 0, err
	}
	backup := w.backupFor(moves)
	w.displace(moves, index)
	number = w.balls.add(b, w.solver.Insert(b.body()))
	if err := w.retie(backup); err != nil {
		return 0, err
	}
	return number, nil
}

// SetBall changes a numbered ball. It makes room as [World.AddBall] does. A ball on rods
// or strings goes as near to its new place as they allow, and draws along the balls that they tie it to.
func (w *World) SetBall(number int, b Ball) error {
	slot, ok := w.balls.find(number)
	if !ok {
		return errNotFound(KindBall, number)
	}
	e, index := &w.balls.entries[slot], w.balls.indexAt(slot)
	was := w.ballAt(slot)
	was.Color, was.Label, b.Number = b.Color, b.Label, 0
	if b == was { // a new colour or label disturbs nothing
		e.Color, e.Label, w.moved = b.Color, b.Label, nil
		w.noteChange(number)
		return nil
	}
	w.ensureSolver() // which gives e its id
	if (b.Position != was.Position || b.Radius > was.Radius) && w.isTied(e.id) {
		return w.pullBall(index, b)
	}
	moves, err := w.admitBall(&b, &was, index, e.id)
	if err != nil {
		return err
	}
	backup := w.backupFor(moves)
	w.displace(moves, index)
	e.Ball = b
	w.solver.Replace(e.id, b.body())
	w.noteChange(number)
	return w.retie(backup)
}

func (w *World) pullBall(index int, b Ball) error {
	b.wrap(&w.scenery.Period)
	if err := w.settings.validateBall(&b); err != nil {
		return &InvalidError{KindBall, index, err}
	}
	return w.pull(index, func(s *State) {
		b.Number = s.Balls[index].Number
		s.Balls[index] = b
	})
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

// RemoveBall is [World.Remove] for a numbered ball.
func (w *World) RemoveBall(number int) error { return w.Remove(ID{KindBall, number}) }

// removeBallAt takes out the ball in a slot, for an edit or for a drain. It returns the energy that its springs held.
func (w *World) removeBallAt(slot int) (inSprings float64) {
	solver, e := w.ensureSolver(), &w.balls.entries[slot] // the solver gives the entry its id
	for _, link := range w.linksOf(e.id) {
		inSprings += w.unlink(link)
	}
	solver.Remove(e.id)
	w.noteChange(e.number)
	w.balls.remove(slot)
	return inSprings
}

// admitBall checks a ball that is to have an index, in place of an old one
// with an id if there is one, and finds it room. It may move the ball.
func (w *World) admitBall(b, old *Ball, index int, id int32) (displacements, error) {
	b.Mass = w.settings.massOf(b)
	b.wrap(&w.scenery.Period)
	if err := w.settings.validateBall(b); err != nil {
		return displacements{}, &InvalidError{KindBall, index, err}
	}
	if old != nil && b.Position == old.Position && b.Radius <= old.Radius {
		return displacements{}, nil
	}
	body := b.body()
	found, err := w.planInsertion(insertion{scenery: w.scenery, body: &body, replaces: id, index: index})
	b.pushTo(body.Position, &w.scenery.Period)
	return found, err
}
