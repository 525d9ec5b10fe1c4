// Package sim simulates balls that collide with each other, with the walls of
// a rectangular arena and with obstacles, in two or three dimensions.
//
// Describe a [State], make a [World] of it with [New], and call
// [World.AdvanceTo]. The same state gives the same numbers however time is cut
// into steps.
//
// A [Surface] gives a ball, an obstacle or the walls a restitution and a friction
// of their own, friction gives balls spin, and a [Table] lays them on cloth.
//
// The origin is the arena's top left corner: x runs right, y down and z into
// the screen. Angles are degrees clockwise from 3 o'clock, time is in seconds,
// and lengths and masses are in any consistent unit.
//
// The package has no clock and does no I/O. A large pile is shared out among the
// cores, with the same result on any number.
package sim
