package scene_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

func Example() {
	file, err := scene.ReadFile(strings.NewReader(`{
		"arena": {"width": 100, "height": 100},
		"balls": [{"x": 10, "y": 50, "vx": 20, "radius": 5, "colour": "red"}]
	}`), scene.Options{})
	s, warnings := file.Scene, file.Warnings
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(warnings)
	world, err := sim.New(s.State)
	if err != nil {
		log.Fatal(err)
	}
	world.AdvanceTo(2)
	s.State = world.State()
	if err := scene.Write(os.Stdout, s); err != nil {
		log.Fatal(err)
	}
	// Output:
	// [line 3, ball 1: the unknown key "colour" is ignored; the nearest known key is "color"]
	// {
	//   "version": 3,
	//   "arena": {"width": 100, "height": 100},
	//   "gravity": 0,
	//   "restitution": 1,
	//   "time": 2,
	//   "time_scale": 1,
	//   "balls": [
	//     {"x": 50, "y": 50, "vx": 20, "vy": 0, "radius": 5, "mass": 25}
	//   ],
	//   "obstacles": []
	// }
}

// This reads a table of balls that has no header, and changes one of them.
func ExampleReadFile() {
	options := scene.Options{Radius: 1, Settings: make([]scene.Setting, 1)}
	if err := options.Columns.UnmarshalText([]byte("_,x,y")); err != nil {
		log.Fatal(err)
	}
	if err := options.Settings[0].UnmarshalText([]byte("balls.2.radius=3")); err != nil {
		log.Fatal(err)
	}
	file, err := scene.ReadFile(strings.NewReader("Ar 5 5\nAr 20 5\n"), options)
	if err != nil {
		log.Fatal(err)
	}
	for _, ball := range file.State.Balls {
		fmt.Println(ball.Position.X, ball.Radius)
	}
	// Output:
	// 5 1
	// 20 3
}

func ExampleFile_Explain() {
	options := scene.Options{Arena: sim.Vec{X: 10, Y: 10}}
	file, err := scene.ReadFile(strings.NewReader("x,y,radius\n5,5,1\n50,5,1\n"), options)
	if err != nil {
		log.Fatal(err)
	}
	_, err = sim.New(file.State)
	fmt.Println(file.Explain(err))
	// Output: line 3, ball 2: x is 50, outside the arena (0 to 10)
}

func ExampleFitText() {
	state := scene.Rain(sim.Vec{X: 800, Y: 600}, 0)
	letters, err := scene.FitText("Hello", state.Arena)
	if err != nil {
		log.Fatal(err)
	}
	state.Obstacles = append(state.Obstacles, letters)
	fmt.Println(len(state.Sources), "sources above a", state.Obstacles[0].Shape)
	// Output: 14 sources above a bitmap
}
