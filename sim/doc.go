// Package sim simulates balls that collide with each other, with the walls of
// a rectangular arena and with obstacles, in two or three dimensions.
//
// Describe a [State], make a [World] of it with [New], and call [World.AdvanceTo]:
//
//	world, err := sim.New(sim.State{
//		Arena:       sim.Vec{X: 100, Y: 100},
//		Restitution: 1, // elastic; the zero value means no bounce
//		Balls:       []sim.Ball{{Position: sim.Vec{X: 20, Y: 50}, Velocity: sim.Vec{X: 4}, Radius: 1}},
//	})
//	if err != nil {
//		return err
//	}
//	world.AdvanceTo(5)
//	fmt.Println(world.State().Balls[0].Position) // {40 50 0}
//
// A [Surface] gives a ball, an obstacle or the walls a restitution and a friction
// of their own, friction gives balls spin, and a [Table] lays them on cloth. A
// [Move] or a [Turn] drives an obstacle, a [Source] emits balls, and a [Zone]
// counts or drains them. A [Link] hangs a ball on a rod, a string or a spring, or joins two.
// A [Fill] adds many balls at once, and [State.Periodic] has the arena wrap round.
//
// # Units
//
// The origin is the arena's top left corner: x runs right, y down and z into
// the screen. Angles are degrees clockwise from 3 o'clock, but spins are in
// radians a second. Time is in seconds, and lengths and masses are in any
// consistent unit. An energy is in mass × length² a second², and a temperature
// is the energy kT.
//
// # Indices and numbers
//
// An index is a place in a list of a State, counted from 0. A number counts from
// 1, and stays with its thing while others come and go. [World.Number] and
// [World.Index] convert between the two. A kind and a number together are an [ID].
//
// # Repeatability
//
// The same state gives the same result however time is cut into steps. The
// package has no clock and does no I/O. A large pile is shared out among the
// cores, with the same result on any number.
package sim
