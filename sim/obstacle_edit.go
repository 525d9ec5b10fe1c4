package sim

import (
	"slices"

	"example.com/carom/sim/internal/geom"
)

// Obstacle returns a copy of a numbered obstacle as it is now.
func (w *World) Obstacle(number int) (Obstacle, error) {
	index := w.obstacles.indexOf(number)
	if index < 0 {
		return Obstacle{}, errNotFound(KindObstacle, number)
	}
	o := w.obstacleAt(index)
	o.unshare()
	return o, nil
}

func (w *World) obstacleAt(index int) Obstacle {
	o := w.obstacles.all[index]
	if w.solver != nil && o.IsBlock() {
		b := w.solver.Body(w.obstacles.ids[index])
		centre, velocity := b.Position, b.Velocity
		if centre != o.body().Position { // one that has not moved keeps its last bits
			o.Position = Vec(centre).Sub(o.halfSize())
		}
		o.Velocity = Vec(velocity)
	}
	return o
}

// AddObstacle adds an obstacle, last in the list, and returns its number. The
// balls in its way are pushed aside, as for [World.AddBall].
func (w *World) AddObstacle(o Obstacle) (number int, err error) {
	index := len(w.obstacles.all)
	if err := w.replaceObstacles(index, index, o); err != nil {
		return 0, err
	}
	return w.obstacles.numbers[index], nil
}

// SetObstacle changes a numbered obstacle. It makes room as [World.AddObstacle] does.
func (w *World) SetObstacle(number int, o Obstacle) error {
	index := w.obstacles.indexOf(number)
	if index < 0 {
		return errNotFound(KindObstacle, number)
	}
	return w.replaceObstacles(index, index+1, o)
}

// RemoveObstacle is [World.Remove] for a numbered obstacle.
func (w *World) RemoveObstacle(number int) error { return w.Remove(ID{KindObstacle, number}) }

// replaceObstacles puts at most one obstacle in place of at most one: those from an index to an end.
func (w *World) replaceObstacles(index, end int, added ...Obstacle) error {
	solver, old := w.ensureSolver(), w.obstacles
	next := w.settings
	next.Obstacles = slices.Replace(slices.Clone(old.all), index, end, added...)
	in := insertion{scenery: w.scenery, replaces: noID, index: index}
	var changed []geom.Box
	for i := index; i < end; i++ {
		in.replaces = old.ids[i]
		if in.replaces == noID {
			changed = append(changed, old.all[i].bounds())
		}
	}
	for i := range added {
		o := &next.Obstacles[index+i]
		o.unshare()
		if err := next.validateObstacleAt(index); err != nil {
			return err
		}
		if o.IsBlock() {
			body := o.body()
			in.body = &body
		} else {
			in.area, changed = o.boundsAt(w.Time()), append(changed, o.bounds())
		}
	}
	if err := next.validateObstacleCounts(); err != nil {
		return err
	}
	if len(changed) > 0 || len(added) == 0 { // a removal changes the owners of the later segments
		in.scenery = next.scenery(w.scenery)
	}
	var moves displacements
	if len(added) > 0 {
		var err error
		moves, err = w.planInsertion(in)
		if err != nil {
			return err
		}
	}

	backup := w.backupFor(moves)
	if in.scenery != w.scenery {
		w.scenery = in.scenery
		solver.SetScenery(w.scenery, changed...)
	}
	w.displace(moves, 0)
	if in.replaces != noID {
		solver.Remove(in.replaces)
	}
	ids := slices.Repeat([]int32{noID}, len(added))
	if in.body != nil {
		ids[0] = solver.Insert(*in.body)
	}
	if len(added) == 0 {
		old.numbers = without(old.numbers, index)
	}
	w.obstacles = obstacleList{old.resized(len(next.Obstacles)), next.Obstacles, slices.Replace(slices.Clone(old.ids), index, end, ids...)}
	return w.retie(backup)
}
